import { newTournament } from '../../events/tournament.ts';
import { NewTournament, TournamentRequest } from '../../protocol/gatherings.ts';
import { checkOptions } from '../gatherings/round-games.ts';
import { askOfTournament, tournamentView } from '../gatherings/tournaments.ts';
import type { Services } from '../services.ts';
import { deleteOwnGathering } from '../storage/deletion.ts';
import { addGathering, readGathering } from '../storage/gatherings.ts';
import { type Api, NO_BODY } from './api.ts';

export function tournamentRoutes(api: Api, services: Services): void {
  const { sessions } = api;
  const { db, time } = services;

  api.route('POST /api/tournaments', NewTournament, async ({ request, reply, body }) => {
    const owner = sessions.independent(sessions.active(request)).player.id;
    checkOptions(body.options);
    const state = newTournament(body);
    const id = await db.change((change) =>
      addGathering(change, 'tournament', { owner, code: null, state }, time.now()),
    );
    reply.code(201);
    return { id };
  });

  api.route('GET /api/tournaments/:id', NO_BODY, async ({ id }) =>
    tournamentView(db.sql, await readGathering(db.sql, 'tournament', id)),
  );

  api.route('POST /api/tournaments/:id', TournamentRequest, async ({ request, id, body }) => {
    await askOfTournament(services, id, sessions.active(request).player, body);
    return {};
  });

  api.route('DELETE /api/tournaments/:id', NO_BODY, async ({ request, id }) => {
    await deleteOwnGathering(db, 'tournament', id, sessions.known(request).player.id);
    return {};
  });
}
