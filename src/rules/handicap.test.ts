import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fixedHandicap, freeHandicap, maxFixedHandicap, maxFreeHandicap, starPoints } from './handicap.ts';
import { formatMove, isOnBoard, lineOf, square } from './point.ts';

const named = (lines, points) => points.map((point) => formatMove(square(lines), point)).join(' ');

it.each([
  [19, 2, 'D4 Q16'],
  [19, 3, 'D4 Q16 D16'],
  [19, 5, 'D4 Q16 D16 Q4 K10'],
  [19, 6, 'D4 Q16 D16 Q4 D10 Q10'],
  [19, 9, 'D4 Q16 D16 Q4 D10 Q10 K4 K16 K10'],
  [13, 2, 'D4 K10'],
  [12, 2, 'C3 K10'],
  [9, 2, 'C3 G7'],
  [7, 4, 'C3 E5 C5 E3'],
  [9, 1, ''],
])('on %d lines, %d stones go on %s', (lines, stones, points) => {
  expect(named(lines, fixedHandicap(square(lines), stones))).toBe(points);
});

it('has no fixed placement for too many stones, or for a tiny board', () => {
  expect([6, 7, 8, 9, 10, 25].map((lines) => maxFixedHandicap(square(lines)))).toEqual([0, 4, 4, 9, 4, 9]);
  for (const stones of [10, -1, 2.5]) expect(fixedHandicap(square(19), stones)).toBeNull();
});

it('marks the usual star points', () => {
  expect([3, 5, 9, 13, 19].map((lines) => starPoints(square(lines)).length)).toEqual([0, 1, 5, 5, 9]);
});

it('keeps a large free handicap off the first two lines', () => {
  expect(Math.min(...freeHandicap(square(19), 20).map((point) => lineOf(square(19), point)))).toBe(3);
});

it('places any free handicap that fits on as many different points', () => {
  const lines = fc.integer({ min: 2, max: 25 });
  fc.assert(
    fc.property(fc.record({ width: lines, height: lines }), fc.nat(), (size, pick) => {
      const stones = 2 + (pick % (maxFreeHandicap(size) - 1));
      const points = freeHandicap(size, stones).filter((point) => isOnBoard(size, point));
      expect(new Set(points).size).toBe(stones);
      expect(freeHandicap(size, maxFreeHandicap(size) + 1)).toBeNull();
    }),
  );
});
