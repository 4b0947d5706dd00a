// A player's say over what is kept about them: they can have a copy, and have it deleted. A teacher may delete a pupil.
import { Readable } from 'node:stream';
import { RATES } from '../../protocol/limits.ts';
import { Farewell } from '../../protocol/requests.ts';
import { isPlayer } from '../../protocol/roles.ts';
import { classOfTeacher, deleteClass } from '../gatherings/classes.ts';
import type { Rooms } from '../live/rooms.ts';
import { found, Refused } from '../refused.ts';
import { passwordMatches } from '../secrets.ts';
import type { Services } from '../services.ts';
import { deletePlayer } from '../storage/deletion.ts';
import { dossierOf } from '../storage/dossier.ts';
import { gatheringsOf, readGathering } from '../storage/gatherings.ts';
import { type Api, NO_BODY } from './api.ts';

export function ownDataRoutes(api: Api, services: Services, rooms: Rooms): void {
  const { sessions } = api;
  const { db } = services;
  const limit = api.limiter(RATES.ownDataPerPlayer, (request) => sessions.known(request).player.id);

  api.server.get('/api/me/data', async (request, reply) => {
    await limit(request, reply);
    return reply
      .type('application/json; charset=utf-8')
      .header('content-disposition', 'attachment; filename="skipstone-account.json"')
      .send(Readable.from(dossierOf(db.sql, sessions.known(request).player)));
  });

  api.route('DELETE /api/me', Farewell, async (context) => {
    const { request, reply, body } = context;
    const { player } = sessions.known(request);
    await limit(request, reply);
    if (player.password && !(await passwordMatches(body.password ?? '', player.password)))
      throw new Refused('wrong-password');
    await resignGames(player.id);
    for (const { id, kind, isOwner } of await gatheringsOf(db.sql, player.id))
      if (isOwner && kind === 'class')
        await deleteClass(services, rooms, await readGathering(db.sql, kind, id));
    await deletePlayer(db, player.id);
    await sessions.close(context);
    return {};
  });

  api.route('DELETE /api/pupils/:id', NO_BODY, async ({ request, id }) => {
    const teacher = sessions.known(request).player;
    const pupil = await db.sql
      .selectFrom('players')
      .select('classroom')
      .where('id', '=', id)
      .executeTakeFirst();
    await classOfTeacher(db.sql, found(pupil?.classroom), teacher);
    await resignGames(id);
    await deletePlayer(db, id);
    return {};
  });

  /** Nobody is left waiting for a move that cannot come. */
  async function resignGames(player: string): Promise<void> {
    const seats = db.sql.selectFrom('seats').select(['game', 'seat']).where('player', '=', player);
    for (const { game, seat } of await seats.where('is_over', '=', 0).execute())
      if (seat !== 'organiser' && isPlayer(seat))
        await rooms
          .use(game, (room) => room.send({ by: seat, type: 'resign' }))
          .catch((error) => {
            // It has not begun, or has just ended.
            if (!(error instanceof Refused)) throw error;
          });
  }
}
