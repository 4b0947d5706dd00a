import { expect, it } from 'vitest';
import { SeatAction } from '../protocol/socket.ts';
import { crewGame } from './crew.fixtures.ts';
import { startServer } from './server.fixtures.ts';

const PLAYERS = ['lead', 'opponent'];
const CREW = ['crew', 'maker'];
const turn = 0;

/** Every action, and the only roles that may send it. */
const ACTIONS = [
  [{ type: 'play', turn, move: 0 }, PLAYERS],
  ...['resign', 'pause', 'unpause', 'claim-win'].map((type) => [{ type }, PLAYERS]),
  ...['undo', 'defer', 'play-on', 'call-referee', 'warn-idle'].map((type) => [{ type, turn }, PLAYERS]),
  [{ type: 'answer-undo', turn, agree: true }, PLAYERS],
  [{ type: 'mark', turn, point: 0, dead: true }, PLAYERS],
  [{ type: 'accept', turn, dead: [] }, PLAYERS],
  [{ type: 'propose', turn, move: 0 }, ['lead']],
  [{ type: 'tell-crew', text: 'Hm', marks: [] }, ['lead']],
  [{ type: 'crew-mark', turn, moves: [0], rejected: true }, CREW],
  [{ type: 'crew-strict', strict: true }, CREW],
  [{ type: 'crew-chat', text: 'Hm' }, CREW],
  [{ type: 'crew-try', turn, line: [0] }, CREW],
];

/** The table knows these, but nobody may send them. */
const FORGED = [
  { type: 'tick' },
  { type: 'seed', seed: '00' },
  { type: 'outage', since: 0 },
  { type: 'presence', color: 'white', present: false },
  { type: 'findings', turn, findings: {} },
  { type: 'verdict', turn, decidedFor: 'black', findings: {} },
  { type: 'play-out', turn, turns: [], findings: {} },
  { type: 'advice', turn, rejected: [], ranking: [], onProposal: false },
  { type: 'appraisal', round: 0, saved: 1 },
  { type: 'ruling', ruling: 'black', reason: 'Mine' },
  { type: 'resign', by: 'white' },
  { type: 'crew-chat', text: 'Hm', member: 'Someone else' },
];

const reason = 'Because';
const ROUTES = [
  ['DELETE /api/games/:id', undefined, ['maker']],
  ['POST /api/games/:id/start', undefined, ['maker']],
  ['POST /api/games/:id/rematch', undefined, PLAYERS],
  ['POST /api/games/:id/calls', { reason }, PLAYERS],
  ['PUT /api/games/:id/chat', { on: false }, [...PLAYERS, 'moderator']],
  ['GET /api/moderation', undefined, ['moderator', 'crew']],
  ['GET /api/moderation/games/:id', undefined, ['moderator']],
  ['POST /api/moderation/games/:id/rulings', { ruling: 'black', reason }, ['moderator']],
  ['PUT /api/moderation/players/:id/suspension', { days: 1, reason }, ['moderator', 'crew']],
];

it('has a row for every action of the protocol', () => {
  const types = SeatAction.options.flatMap(({ shape: { type } }) => type.options ?? [type.value]);
  expect(ACTIONS.map(([{ type }]) => type).sort()).toEqual(types.sort());
});

it('refuses every command from every role that must not send it, and changes nothing', async () => {
  const server = await startServer();
  const { id, black, white, crew } = await crewGame(server);
  // Being a moderator gives a member of the crew no say in this game.
  await server.makeModerator('Di');
  const elsewhere = await server.game();
  const roles = {
    lead: black,
    opponent: white,
    maker: crew[0],
    crew: server.stranger(crew[1]),
    moderator: await server.moderator(),
    spectator: await server.guest('Sam'),
    playerElsewhere: elsewhere.black,
    nameless: server.stranger(),
  };
  for (const client of Object.values(roles)) await client.watch(id);
  const tables = ['events', 'games', 'chat', 'calls', 'rulings', 'players'];
  const stored = () =>
    Promise.all(tables.map((table) => server.db.sql.selectFrom(table).selectAll().execute()));
  const before = await stored();

  for (const [role, client] of Object.entries(roles)) {
    const refusal = role === 'nameless' ? 'signed-out' : 'not-allowed';
    for (const [action, allowed] of ACTIONS)
      if (!allowed.includes(role))
        expect(await client.act(id, action), `${role} ${action.type}`).toBe(refusal);
    for (const action of FORGED)
      expect(await client.act(id, action), `${role} ${action.type}`).toBe('bad-request');
    if ([...CREW, 'nameless'].includes(role)) expect(await client.say(id, 'E5'), role).toBe(refusal);
    for (const [route, body, allowed] of ROUTES)
      if (!allowed.includes(role))
        await expect(client.call(route, body, id), `${role} ${route}`).rejects.toThrow(refusal);
  }
  expect(await stored()).toEqual(before);
  expect(await black.act(elsewhere.id, { type: 'resign' })).toBe('not-watching');
});
