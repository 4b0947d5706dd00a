import { expect, it } from 'vitest';
import { openClass } from './class.fixtures.ts';
import { startServer } from './server.fixtures.ts';

it('refuses new games at its limit, plays on, and takes them again once one has ended', async () => {
  const server = await startServer({ maxGames: 1 });
  const { startRound } = await openClass(server.stranger, ['Cy', 'Di']);
  const game = await server.game();
  await expect(game.black.call('POST /api/games', {})).rejects.toThrow('server-full');
  await expect(startRound()).rejects.toThrow('server-full');
  await game.play('E5 C3');
  await game.black.act(game.id, { type: 'resign' });
  expect(await game.result()).toBe('W+R');
  await startRound();
});

it('lets players into the games that it already has', async () => {
  const server = await startServer({ maxGames: 1 });
  const { black, white, id } = await server.game();
  await black.act(id, { type: 'resign' });
  const offered = await black.call('POST /api/games/:id/rematch', undefined, id);
  const made = await black.call('POST /api/games', { key: 'sent-twice-over' });
  await black.watch(made.id);

  await expect(black.call('POST /api/games', {})).rejects.toThrow('server-full');
  expect((await black.call('POST /api/games', { key: 'sent-twice-over' })).id).toBe(made.id);
  expect((await white.call('POST /api/games/:id/rematch', undefined, id)).id).toBe(offered.id);
});

it('answers a repeated request for the round that has filled it', async () => {
  const server = await startServer({ maxGames: 1 });
  const { teacher, id, pupils, boardOf } = await openClass(server.stranger, ['Cy', 'Di']);
  const round = { number: 1, against: 'pupils', options: {} };
  await teacher.call('POST /api/classes/:id/rounds', round, id);
  await boardOf(pupils[0]);

  await expect(teacher.call('POST /api/games', {})).rejects.toThrow('server-full');
  expect(await teacher.call('POST /api/classes/:id/rounds', round, id)).toEqual({});
});
