import { expect, it } from 'vitest';
import { positionIn } from '../gtp/mock.fixtures.ts';
import { lineOf, square } from '../rules/point.ts';
import { termsFor } from '../rules/position.ts';
import { recordOf } from '../rules/record.ts';
import { planFor } from './arena.fixtures.ts';
import { fingerprintOf } from './fingerprint.ts';
import { openingBook } from './openings.ts';

const bookFor = (lines, chosen, terms) =>
  openingBook(planFor([], { terms: termsFor(square(lines), terms), ...chosen }));
const fingerprint = (sgf) => fingerprintOf(recordOf(positionIn(sgf)));

it('draws new openings on the third line and above, in whatever order they are asked for', () => {
  const book = bookFor(9, { randomMoves: 2 });
  const records = Array.from({ length: 50 }, (_, number) => recordOf(book(number)));
  expect(new Set(records.map(fingerprintOf)).size).toBe(50);
  expect(Math.min(...records.flatMap(({ turns }) => turns.map(({ move }) => lineOf(square(9), move))))).toBe(
    3,
  );
  expect(recordOf(bookFor(9, { randomMoves: 2 })(49))).toEqual(records[49]);
});

it('puts down the handicap first, and copes with a board that fills up', () => {
  const { setup, turns } = recordOf(bookFor(9, { randomMoves: 1 }, { handicap: 3 })(0));
  expect([setup.black.length, turns[0].color]).toEqual([3, 'white']);
  expect(bookFor(2, { randomMoves: 100 })(3).moveNumber).toBeGreaterThan(2);
});

it('takes given openings in turn', () => {
  const openings = ['(;SZ[9];B[aa])', '(;SZ[9];B[bb])'].map((sgf) => recordOf(positionIn(sgf)));
  const book = bookFor(9, { openings });
  expect([0, 1, 2].map((number) => book(number).last.move)).toEqual([0, 10, 0]);
});

it('knows a game again when it is turned or mirrored', () => {
  const game = fingerprint('(;SZ[9];B[cd];W[ge];B[])');
  expect(fingerprint('(;SZ[9];B[fc];W[eg];B[])')).toBe(game);
  expect(fingerprint('(;SZ[9];B[gd];W[ce];B[])')).toBe(game);
  expect(fingerprint('(;SZ[9];B[cd];W[eg];B[])')).not.toBe(game);
  expect(fingerprint('(;SZ[5:7];B[ab])')).not.toBe(fingerprint('(;SZ[5:7];B[ba])'));
});
