import { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import { newClassroom } from '../../events/classroom.ts';
import { ClassRequest, Enrolment, NewClass, NewClassRound } from '../../protocol/gatherings.ts';
import { PAGE_SIZE, RATES } from '../../protocol/limits.ts';
import { PageQuery } from '../../protocol/requests.ts';
import { startClassRound } from '../gatherings/class-rounds.ts';
import { classGamesOf, classViews } from '../gatherings/class-view.ts';
import { askOfClass, classOfTeacher, deleteClass } from '../gatherings/classes.ts';
import { EXPORTS } from '../gatherings/exports.ts';
import { classWithCode, enterClass, newCode } from '../gatherings/roll.ts';
import type { Rooms } from '../live/rooms.ts';
import { parse, Refused } from '../refused.ts';
import type { Services } from '../services.ts';
import { addGathering, gatheringsOf, readGathering, type Stored } from '../storage/gatherings.ts';
import { meOf } from '../storage/players.ts';
import { type Api, idIn, NO_BODY } from './api.ts';

export function classRoutes(api: Api, services: Services, rooms: Rooms): void {
  const { sessions } = api;
  const { db, time } = services;
  const limitCodes = api.limiter(RATES.classCodesPerAddress);
  const ownClass = (request: FastifyRequest): Promise<Stored<'class'>> =>
    classOfTeacher(db.sql, idIn(request), sessions.known(request).player);

  api.route('GET /api/me/gatherings', NO_BODY, async ({ request }) => ({
    gatherings: await gatheringsOf(db.sql, sessions.known(request).player.id),
  }));

  api.route('POST /api/classes', NewClass, async ({ request, reply, body }) => {
    const owner = sessions.independent(sessions.active(request)).player.id;
    const state = newClassroom(body.name, body.timeZone);
    const id = await db.change((change) =>
      addGathering(change, 'class', { owner, code: newCode(), state }, time.now()),
    );
    reply.code(201);
    return { id };
  });

  api.route('GET /api/classes/:id', NO_BODY, async ({ request, id }) => {
    const { player } = sessions.known(request);
    return (await classViews(services, await readGathering(db.sql, 'class', id)))(player);
  });

  api.route('POST /api/classes/:id', ClassRequest, async ({ request, id, body }) => {
    await askOfClass(services, rooms, id, sessions.active(request).player, body);
    return {};
  });

  api.route('DELETE /api/classes/:id', NO_BODY, async ({ request }) => {
    await deleteClass(services, rooms, await ownClass(request));
    return {};
  });

  api.route('POST /api/classes/:id/rounds', NewClassRound, async ({ request, id, body }) => {
    const { player } = sessions.active(request);
    await db.change(async (change) =>
      startClassRound(change, await classOfTeacher(change, id, player), body, services),
    );
    return {};
  });

  api.route('GET /api/classes/:id/games', NO_BODY, async ({ request }) => {
    const { id } = await ownClass(request);
    const rows = await db.sql
      .selectFrom('games')
      .selectAll()
      .where('gathering', '=', id)
      .where('status', '!=', 'waiting')
      .orderBy('round', 'desc')
      .orderBy('created_at', 'desc')
      .orderBy('id')
      .limit(PAGE_SIZE + 1)
      .offset(PAGE_SIZE * parse(PageQuery, request.query).page)
      .execute();
    return { games: await classGamesOf(db.sql, rows.slice(0, PAGE_SIZE)), more: rows.length > PAGE_SIZE };
  });

  for (const [name, write] of Object.entries(EXPORTS))
    api.server.get(`/api/classes/:id/${name}`, async (request, reply) => {
      const stored = await ownClass(request);
      reply.type(`${name.endsWith('.csv') ? 'text/csv' : 'application/x-go-sgf'}; charset=utf-8`);
      return reply
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(Readable.from(write(services, stored)));
    });

  api.route('GET /api/class-codes/:id', NO_BODY, async ({ request, reply, id }) => {
    await limitCodes(request, reply);
    const { id: found, state } = await readGathering(db.sql, 'class', await classWithCode(db.sql, id));
    return { id: found, name: state.name, language: state.language };
  });

  api.route('POST /api/class-codes/:id', Enrolment, async (context) => {
    const { request, reply, id, body } = context;
    await limitCodes(request, reply);
    if (sessions.visitorOf(request) && !body.leave) throw new Refused('not-now', { kind: 'signed-in' });
    const pupil = await enterClass(services, id, body);
    await sessions.end(request);
    await sessions.open(context, pupil);
    return meOf(pupil, time.now());
  });
}
