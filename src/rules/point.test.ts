import { expect, it } from 'vitest';
import { allPoints, formatMove, neighbors, parseMove, square } from './point.ts';

it('counts rows from the bottom and skips the letter I', () => {
  expect(['A9', 'j9', 'C2', 'PASS'].map((name) => parseMove(square(9), name))).toEqual([0, 8, 65, 'pass']);
});

it.each(['I5', 'K1', 'A0', 'A10', 'A', '5E', '', ' E5'])('finds no point of a 9x9 board in "%s"', (text) => {
  expect(parseMove(square(9), text)).toBeNull();
});

it.each([square(2), square(25), { width: 3, height: 25 }, { width: 25, height: 2 }])(
  'reads back every name and has mutual neighbours on $width x $height',
  (size) => {
    for (const point of allPoints(size)) {
      expect(parseMove(size, formatMove(size, point))).toBe(point);
      for (const other of neighbors(size, point)) expect(neighbors(size, other)).toContain(point);
    }
    const lines = size.width * (size.height - 1) + size.height * (size.width - 1);
    expect(allPoints(size).flatMap((point) => neighbors(size, point))).toHaveLength(2 * lines);
  },
);
