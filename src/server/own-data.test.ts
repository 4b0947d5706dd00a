import { expect, it } from 'vitest';
import { openClass } from './class.fixtures.ts';
import { startServer } from './server.fixtures.ts';
import { KEYS } from './storage/schema.ts';

async function everythingIn({ db }) {
  const tables = Object.keys(KEYS).map((table) => db.sql.selectFrom(table).selectAll().execute());
  return JSON.stringify(await Promise.all(tables));
}

const dataOf = async (client) => (await client.fetch('GET', '/api/me/data')).json();

/** Zelda leaves a word that starts with `zz` in every place that takes one. */
async function busyPlayer() {
  const server = await startServer();
  const [zelda, bo, cy] = [await server.guest('Zelda'), await server.guest('Bo'), await server.guest('Cy')];
  await zelda.call('PUT /api/me/password', { password: 'correct horse' });
  await zelda.call('POST /api/me/sync', { add: [{ name: 'a', body: 'zz synced' }] });

  async function crewGame(lead, member) {
    const crews = { black: { kind: 'people', votes: 1 } };
    const { id, links } = await lead.call('POST /api/games', { seat: 'black', crews });
    await member.call('POST /api/games/:id/join', { seat: 'black-crew' }, id);
    await cy.call('POST /api/games/:id/join', { token: links.white }, id);
    await lead.call('POST /api/games/:id/start', undefined, id);
    for (const client of [lead, member, cy]) await client.watch(id);
    return id;
  }

  const [led, crewed] = [await crewGame(zelda, bo), await crewGame(bo, zelda)];
  const { id: board } = await bo.call('POST /api/boards', { name: 'Ours', sgf: '(;SZ[5])' });
  await zelda.follow(board);
  const answers = [
    await zelda.say(led, 'zz chat'),
    await zelda.act(led, { type: 'tell-crew', text: 'zz note', marks: [] }),
    await bo.act(led, { type: 'crew-chat', text: 'Between us' }),
    await zelda.act(crewed, { type: 'crew-chat', text: 'zz crew' }),
    await zelda.act(crewed, { type: 'crew-mark', turn: 0, moves: [3], rejected: true }),
    await zelda.do(board, { type: 'say', text: 'zz board' }),
  ];
  expect(new Set(answers)).toEqual(new Set(['done']));
  await zelda.call('POST /api/games/:id/calls', { reason: 'zz call' }, led);
  return { server, zelda, bo, cy, led, crewed };
}

it('gives a player all that they wrote, and no secret of theirs or of a crew', async () => {
  const { server, zelda } = await busyPlayer();
  const data = await dataOf(zelda);
  const wordsIn = (text) => text.match(/zz \w+/g).sort();
  expect(wordsIn(JSON.stringify(data))).toEqual(wordsIn(await everythingIn(server)));
  expect(data).toMatchObject({ player: { name: 'Zelda', has_password: true }, games: { length: 2 } });
  expect(JSON.stringify(data)).not.toMatch(/scrypt|token_hash|Between us/);
  expect(await dataOf(server.stranger())).toMatchObject({ error: 'signed-out' });
});

it('deletes a player who gives their password, leaves no name or word, and keeps the games whole', async () => {
  const { server, zelda, bo, led, crewed } = await busyPlayer();
  await expect(zelda.call('DELETE /api/me', { password: 'wrong' })).rejects.toThrow('wrong-password');
  await zelda.call('DELETE /api/me', { password: 'correct horse' });
  expect(await everythingIn(server)).not.toMatch(/zelda|zz /i);
  await server.restart();
  expect(await zelda.call('GET /api/me')).toEqual({ me: null });
  const look = (id) => bo.call('GET /api/games/:id', undefined, id);
  expect(await look(led)).toMatchObject({ status: 'over', players: { black: null } });
  expect(await look(crewed)).toMatchObject({ status: 'running', crews: { black: [] } });
});

it.each(['pupil', 'teacher'])(
  'lets a %s delete that pupil, and a teacher go with the class',
  async (asker) => {
    const server = await startServer();
    const { teacher, pupils, tell, viewOf, startRound } = await openClass(server.stranger, [
      'Zelda',
      'Bo',
      'Cy',
      'Di',
    ]);
    const [zelda] = pupils;
    await startRound();
    await tell({ type: 'tell', to: zelda.id, text: 'zz well played' });
    expect(await dataOf(zelda)).toMatchObject({
      attendance: { length: 1 },
      gatherings: [{ messages: [{ text: 'zz well played' }] }],
    });
    const stranger = await server.guest('Sam');
    await expect(teacher.call('DELETE /api/pupils/:id', undefined, stranger.id)).rejects.toThrow('not-found');
    await stranger.call('DELETE /api/me', {});
    if (asker === 'pupil') await zelda.call('DELETE /api/me', {});
    else await teacher.call('DELETE /api/pupils/:id', undefined, zelda.id);
    await teacher.until(() => viewOf().pupils.length === 3);
    expect(await everythingIn(server)).not.toMatch(/zelda|zz /i);
    await startRound();
    await teacher.call('DELETE /api/me', {});
    for (const table of ['players', 'games', 'events', 'gatherings'])
      expect(await server.db.sql.selectFrom(table).selectAll().execute(), table).toEqual([]);
  },
);
