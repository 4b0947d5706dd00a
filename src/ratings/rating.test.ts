import { expect, it } from 'vitest';
import { square } from '../rules/point.ts';
import { termsFor } from '../rules/position.ts';
import { fairHandicap, headStart } from './ranks.ts';
import { rate, statedStrength } from './rating.ts';

it.each([
  ['japanese', [0, 6, 18, 102]],
  ['chinese', [0, 7, 18, 102]],
  ['aga', [0, 7, 19, 103]],
  ['new-zealand', [0, 7, 20, 111]],
  ['tromp-taylor', [0, 7, 20, 111]],
])('under %s rules, handicaps of 0, 1, 2 and 9 are worth %j twelfths of a rank', (rules, twelfths) => {
  const ranks = [0, 1, 2, 9].map((handicap) => headStart(termsFor(square(19), { rules, handicap })));
  expect(ranks).toEqual(twelfths.map((points) => points / 12));
});

it('gives fewer stones, and less for a win, where White is not paid for them', () => {
  const before = { black: statedStrength(10), white: statedStrength(19) };
  const [paid, unpaid] = ['chinese', 'new-zealand'].map((rules) => ({
    stones: fairHandicap(square(13), 10, 32, rules),
    rating: rate(before, termsFor(square(19), { rules, handicap: 9 }), 'black').black.rating,
  }));
  expect([paid.stones, unpaid.stones]).toEqual([8, 7]);
  expect(unpaid.rating).toBeLessThan(paid.rating);
});
