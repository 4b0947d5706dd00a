import { expect, it } from 'vitest';
import { crash, mockEngine, moves, positionIn } from './mock.fixtures.ts';
import { botFrom } from './outside-bot.ts';

const GAME = positionIn('(;SZ[5];B[aa])');

it('serves two games at once, one after the other', async () => {
  const mock = mockEngine({ genmove: moves('B5 C5') });
  const bot = botFrom(mock.launch);
  const choices = await Promise.all([bot.choose(GAME), bot.choose(positionIn('(;SZ[7])'))]);
  expect(choices).toEqual([{ move: 1 }, { move: 16 }]);
  expect(mock.heard.join()).toMatch(/^boardsize 5.*genmove w,boardsize 7.*genmove b$/);
});

it('resigns for an engine that plays illegally, and says why', async () => {
  const warnings = [];
  const bot = botFrom(mockEngine({ genmove: moves('A5') }).launch, { warn: (text) => warnings.push(text) });
  expect(await bot.choose(GAME)).toEqual({ move: 'resign' });
  expect(warnings).toEqual(['answered with the illegal move "A5", and so resigns.']);
});

it('gives the bare stones to an engine whose rules forbid a move of the game', async () => {
  const mock = mockEngine({ 'play b B5': '? illegal move\n\n', genmove: moves('E1') });
  await botFrom(mock.launch).choose(positionIn('(;SZ[5]RU[NZ]AB[aa]AW[ab][bb][ca];B[ba])'));
  expect(mock.heard.slice(-5)).toEqual(['komi 0', 'play w C5', 'play w A4', 'play w B4', 'genmove w']);
});

it("gives the engine a move's share of the clock, and lifts the limit for an untimed game", async () => {
  const mock = mockEngine({ genmove: moves('pass') }, 'time_settings time_left');
  const bot = botFrom(mock.launch);
  await bot.choose(GAME, { timeLeft: { main: 0, perMove: 5, limit: 5 } });
  await bot.choose(GAME);
  expect(mock.heard.filter((command) => command.startsWith('time'))).toEqual([
    'time_settings 0 3 1',
    'time_left w 3 1',
    'time_settings 0 1 0',
  ]);
});

it('starts a crashed engine again, but not a closed one', async () => {
  const mock = mockEngine({ genmove: [crash, ...moves('pass')] });
  const bot = botFrom(mock.launch);
  await expect(bot.choose(GAME)).rejects.toThrow('exited with status 3');
  expect(await bot.choose(GAME)).toEqual({ move: 'pass' });
  await bot.close();
  await expect(bot.choose(GAME)).rejects.toThrow('was stopped');
  expect(mock.runs.map(({ isAlive }) => isAlive)).toEqual([false, false]);
});
