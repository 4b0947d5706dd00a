import { expect, it } from 'vitest';
import { epsOf } from '../rules/frisbee.ts';
import { last, questions, talk } from './engine.fixtures.ts';

const epsSeen = async (script) => (await questions(script)).map(({ position }) => epsOf(position));

it.each([
  ['frisbee-epsilon 0.2', 0.2],
  ['frisbee-probability 0.5', 0.125],
  ['frisbee-accuracy 0', 0.25],
  ['frisbee-epsilon 0.2 / frisbee-accuracy 1', 0],
  ['frisbee-epsilon 0.2 / play b A1 / boardsize 9 / clear_board / fixed_handicap 2', 0.2],
  ['frisbee-epsilon 0.2 / loadsgf ko.sgf', 0.2],
])('after "%s" the bot aims with eps %d', async (script, eps) => {
  expect(await epsSeen(`${script} / frisbee-reg_genmove b`)).toEqual([eps]);
});

it.each([
  'frisbee-epsilon 0.26',
  'frisbee-epsilon -0.1',
  'frisbee-epsilon x',
  'frisbee-accuracy 1.1',
  'frisbee-probability -0.1',
  'frisbee-play b resign',
  'play b skip',
])('answers "%s" with a syntax error', async (line) => {
  expect(await last(line)).toBe('? syntax error');
});

it('refuses a change of eps in mid-game, but not the same eps again', async () => {
  const replies = await talk(
    'frisbee-epsilon 0.2 / frisbee-play b skip / frisbee-epsilon 0.1 / frisbee-accuracy 0.2',
  );
  expect(replies).toEqual(['=', '=', '? unable to change', '=']);
});

it('answers an aim, an occupied point too, and leaves the board alone', async () => {
  const createBot = () => ({ choose: async () => ({ move: 0 }) });
  const script = 'boardsize 3 / frisbee-epsilon 0.2 / frisbee-play w A3 / showboard / frisbee-reg_genmove b';
  const replies = await talk(`${script} / showboard`, { createBot });
  expect(replies.slice(4)).toEqual(['= A3', replies[3]]);
});

it('tells a miss from a pass, and lets a miss lift a simple ko', async () => {
  const asked = await questions(
    'frisbee-epsilon 0.2 / frisbee-play b SKIP / frisbee-reg_genmove w / frisbee-play w pass / frisbee-reg_genmove b',
  );
  expect(asked.map(({ position }) => position.last.missed)).toEqual([true, undefined]);
  const retake = 'loadsgf ko.sgf 2 / frisbee-play w skip / frisbee-play b skip / frisbee-play w B4';
  expect(await last(retake, { rules: 'japanese' })).toBe('=');
  expect(await last(retake)).toBe('? illegal move');
});

it('places the stone of a plain genmove, so the bot must not aim', async () => {
  expect(await epsSeen('frisbee-epsilon 0.2 / genmove b / reg_genmove w')).toEqual([0, 0]);
});
