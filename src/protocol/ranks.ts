import { maxFixedHandicap } from '../rules/handicap.ts';
import type { Size } from '../rules/point.ts';

/** A whole number of steps above 30 kyu: 29 is 1 kyu, 30 is 1 dan and 38 is 9 dan. */
export type Rank = number;

export const FIRST_DAN: Rank = 30;
export const MAX_RANK: Rank = 38;

/** Someone who knows the rules and little more: 25 kyu. */
export const BEGINNER: Rank = 5;

export const RATED_LINES: readonly number[] = [9, 13, 19];

export function formatRank(rank: Rank): string {
  return rank < FIRST_DAN ? `${FIRST_DAN - rank} kyu` : `${rank - FIRST_DAN + 1} dan`;
}

/** How many ranks one handicap stone makes up for. */
export function ranksPerStone({ width, height }: Size): number {
  const points = width * height;
  if (points >= 19 * 19) return 1;
  return points >= 13 * 13 ? 3 : 6;
}

/**
 * The handicap that comes nearest to an even chance, for the weaker player as Black. A handicap of 1 is the
 * first move without komi, worth half a stone; each further stone adds a whole one.
 */
export function fairHandicap(size: Size, one: Rank, other: Rank): number {
  const stones = Math.abs(one - other) / ranksPerStone(size);
  return stones < 0.25 ? 0 : Math.min(Math.max(1, Math.ceil(stones)), Math.max(1, maxFixedHandicap(size)));
}
