import { expect, it } from 'vitest';
import { absoluteTime, afterMove } from './engine-clock.ts';

const CANADIAN = { overtime: 'canadian', main: 60, period: 30, count: 5 };
const BYO_YOMI = { overtime: 'byo-yomi', main: 60, period: 20, count: 3 };

it.each([
  ['main time runs down', CANADIAN, [60, 0], 10, [50, 0]],
  ['absolute time stops at zero', absoluteTime(60), [5, 0], 10, [0, 0]],
  ['a move that runs into overtime is its first stone', CANADIAN, [4, 0], 10, [24, 4]],
  ['the last stone starts a new period', CANADIAN, [7, 1], 5, [30, 5]],
  ['a move within the period keeps it', BYO_YOMI, [20, 3], 19, [20, 3]],
  ['a longer one costs a period', BYO_YOMI, [10, 0], 35, [20, 2]],
])('%s', (_, control, [seconds, count], spent, left) => {
  expect(afterMove(control, { seconds, count }, spent)).toEqual({ seconds: left[0], count: left[1] });
});
