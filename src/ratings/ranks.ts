import { maxFixedHandicap } from '../rules/handicap.ts';
import type { Size } from '../rules/point.ts';
import { type Terms, termsFor } from '../rules/position.ts';
import { DEFAULT_RULES, handicapCompensation, RULE_SETS } from '../rules/rule-set.ts';

/** A whole number of steps above 30 kyu: 29 is 1 kyu, 30 is 1 dan and 38 is 9 dan. */
export type Rank = number;

export const FIRST_DAN: Rank = 30;
export const MAX_RANK: Rank = 38;

/** Someone who knows the rules and little more: 25 kyu. */
export const BEGINNER: Rank = 5;

export const RATED_LINES: readonly number[] = [9, 13, 19];

/** A rank as players count it: kyu down to 1, then dan up from 1. */
export function gradeOf(rank: Rank): { readonly scale: 'kyu' | 'dan'; readonly grade: number } {
  return rank < FIRST_DAN
    ? { scale: 'kyu', grade: FIRST_DAN - rank }
    : { scale: 'dan', grade: rank - FIRST_DAN + 1 };
}

/** How many ranks one handicap stone makes up for. */
function ranksPerStone({ width, height }: Size): number {
  const points = width * height;
  if (points >= 19 * 19) return 1;
  return points >= 13 * 13 ? 3 : 6;
}

/** In points, twice the fair komi. By area the stone itself scores one more. */
const WORTH_OF_A_MOVE = { territory: 12, area: 13 } as const;

/** How many ranks Black gains by these terms, beside an even game: the extra moves, less what White is paid for them. */
export function headStart({ size, rules, komi, handicap }: Terms): number {
  const { counting, komi: evenKomi } = RULE_SETS[rules];
  const moves = Math.max(0, handicap - 1) * WORTH_OF_A_MOVE[counting];
  const points = moves + evenKomi - komi - handicapCompensation(rules, handicap);
  return (points * ranksPerStone(size)) / WORTH_OF_A_MOVE.territory;
}

/** The handicap that comes nearest to an even chance, for the weaker player as Black. Of two, it is the smaller. */
export function fairHandicap(size: Size, one: Rank, other: Rank, rules = DEFAULT_RULES): number {
  const misses = Array.from({ length: Math.max(1, maxFixedHandicap(size)) + 1 }, (_, handicap) =>
    Math.abs(headStart(termsFor(size, { rules, handicap })) - Math.abs(one - other)),
  );
  return misses.indexOf(Math.min(...misses));
}
