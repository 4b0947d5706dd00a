import { regions } from '../../rules/board.ts';
import { COLORS } from '../../rules/color.ts';
import { neighbors, type Point } from '../../rules/point.ts';
import type { Future } from './future.ts';

/** A group that ends with more eyes than this had room to spare. */
const FEW_EYES = 3;

/**
 * By point: how many eyes hang on it, beyond the first. The eyes of a group that only just survives a
 * future are important; a point matters to an eye that it is or that it walls in, and one that matters
 * to several at once is vital, for the attacker as for the defender.
 */
export function vitality(futures: readonly Future[], isSafe: (point: Point) => boolean): number[] {
  const vital = futures[0].owners.map(() => 0);
  for (const { board, owners } of futures) {
    const eyesServed = vital.map(() => 0);
    for (const group of COLORS.flatMap((color) => regions(board.size, (point) => owners[point] === color))) {
      const eyes = group.points.filter((point) => board.cells[point] === null);
      if (eyes.length > FEW_EYES || group.points.some(isSafe)) continue;
      for (const eye of eyes) for (const point of [eye, ...neighbors(board.size, eye)]) eyesServed[point]++;
    }
    eyesServed.forEach((eyes, point) => {
      vital[point] += Math.max(0, eyes - 1);
    });
  }
  return vital;
}
