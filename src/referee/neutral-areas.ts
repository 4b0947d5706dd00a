import { type Board, regions } from '../rules/board.ts';
import { neighbors, type Point } from '../rules/point.ts';
import type { Survey } from '../rules/survey.ts';

export interface NeutralAreas {
  /** Every point of the areas that have an open border. */
  readonly unfinished: readonly Point[];
  /** Points between finished walls, which either side may fill. */
  readonly dame: readonly Point[];
}

/** Sorts the neutral points that can still be taken. The shared liberties of a seki are in neither list. */
export function neutralAreas(
  { size }: Board,
  { neutral, seki }: Pick<Survey, 'neutral' | 'seki'>,
  open: readonly Point[],
): NeutralAreas {
  const isNeutral = new Set(neutral);
  const unfinished = regions(size, (point) => isNeutral.has(point))
    .filter(({ points }) => points.some((point) => open.includes(point)))
    .flatMap(({ points }) => points);
  for (const point of unfinished) isNeutral.delete(point);
  const dame = [...isNeutral].filter((point) => !neighbors(size, point).some((next) => seki.includes(next)));
  return { unfinished, dame };
}
