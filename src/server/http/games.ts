import { sgfOf } from '../../game-file/sgf.ts';
import { withBotsNamed } from '../../protocol/bot-names.ts';
import { ChatSwitch, Join, NewGame } from '../../protocol/requests.ts';
import { isPlayer } from '../../protocol/roles.ts';
import type { Rooms } from '../live/rooms.ts';
import { Refused } from '../refused.ts';
import { cancelGame, joinGame, linksOf, makeGame, rematch, startGame } from '../seating/arrange.ts';
import { checkEngines, type ObjectionOf } from '../seating/engines.ts';
import { checkSettings } from '../seating/setup.ts';
import type { Services } from '../services.ts';
import { readLobby } from '../storage/games.ts';
import { flag } from '../storage/schema.ts';
import { type Api, idIn, NO_BODY } from './api.ts';

export function gameRoutes(api: Api, services: Services, rooms: Rooms, objectionOf?: ObjectionOf): void {
  const { sessions } = api;
  const { db, time, log } = services;

  api.route('GET /api/lobby', NO_BODY, () => readLobby(db.sql, time.now()));

  api.route('POST /api/games', NewGame, async (context) => {
    checkSettings(context.body, services.bots);
    if (objectionOf) await checkEngines(context.body, objectionOf);
    const visitor = await sessions.activeOrNewGuest(context);
    const seated = await makeGame(services, visitor, context.body);
    log.info({ game: seated.id, player: visitor.player.id }, 'game made');
    if (context.body.opponent)
      services.pushes.challenge(context.body.opponent, seated.id, visitor.player.name);
    context.reply.code(201);
    return seated;
  });

  api.route('GET /api/games/:id', NO_BODY, ({ id }) =>
    rooms.use(id, (room) => ({ ...room.info, table: room.view('spectator') })),
  );

  api.server.get('/api/games/:id/sgf', (request, reply) =>
    rooms.use(idIn(request), (room) => {
      // A team's own notes and chat are in its own copy alone, and only once the game is over.
      const isOver = room.info.status === 'over';
      const view = room.view(isOver ? room.roleOf(sessions.visitorOf(request)?.player ?? null) : 'spectator');
      if (!view) throw new Refused('not-now', { kind: 'not-started' });
      const date = new Date(room.info.createdAt).toISOString().slice(0, 10);
      reply.type('application/x-go-sgf; charset=utf-8');
      reply.header('content-disposition', `attachment; filename="skipstone-${date}-${room.id}.sgf"`);
      return sgfOf(withBotsNamed(view), date);
    }),
  );

  api.route('DELETE /api/games/:id', NO_BODY, async ({ request, id }) => {
    await cancelGame(services, sessions.known(request).player, id);
    return {};
  });

  api.route('POST /api/games/:id/links', NO_BODY, ({ request, id }) =>
    linksOf(services, sessions.active(request), id),
  );

  api.route('POST /api/games/:id/join', Join, async (context) =>
    joinGame(services, await sessions.activeOrNewGuest(context), context.id, context.body),
  );

  api.route('POST /api/games/:id/start', NO_BODY, async ({ request, id }) => {
    await startGame(services, sessions.active(request).player, id);
    return {};
  });

  api.route('POST /api/games/:id/rematch', NO_BODY, ({ request, id }) =>
    rematch(services, sessions.active(request), id),
  );

  api.route('PUT /api/games/:id/chat', ChatSwitch, ({ request, id, body: { on } }) =>
    rooms.use(id, async (room) => {
      const { player } = sessions.active(request);
      const role = room.roleOf(player);
      // A player who has switched chat off is not overruled by the opponent, maker or not.
      const oversees =
        role === 'moderator' ||
        (role === 'spectator' && (room.info.maker?.id ?? room.info.organiser) === player.id);
      if (!oversees && !isPlayer(role)) throw new Refused('not-allowed');
      await db.change(async ({ sql, lock, announce }) => {
        const [game] = await lock(
          sql.selectFrom('games').select(['chat', 'silenced_by']).where('id', '=', id),
        );
        if (game.chat === flag(on)) return;
        if (on && !oversees && game.silenced_by !== player.id) throw new Refused('not-allowed');
        await sql
          .updateTable('games')
          .set({ chat: flag(on), silenced_by: player.id })
          .where('id', '=', id)
          .execute();
        announce('info', id);
      });
      return {};
    }),
  );
}
