import { regions } from '../../rules/board.ts';
import type { ByColor } from '../../rules/color.ts';
import type { Future } from './future.ts';

/**
 * By point: how much it matters who moves first there. A point is interesting if the two futures give it
 * to different owners, and more so in a large connected region of such points.
 */
export function areaInterest({ black, white }: ByColor<Future>): number[] {
  const interest = black.owners.map(() => 0);
  for (const { points } of regions(
    black.board.size,
    (point) => black.owners[point] !== white.owners[point],
  )) {
    for (const point of points) interest[point] = Math.sqrt(points.length);
  }
  return interest;
}
