import { type Dice, Odds } from '../board/dice.ts';
import { Cell } from '../board/grid.ts';
import { FLATTENING } from './aims.ts';

/** How the PUCT search spreads its visits over the aims at its root, and what it makes of those that it has tried. */
export interface Breadth {
  /** The power to which the priors are raised. */
  readonly flattening: number;
  /** The share that is left of the usual doubt about an untried move. */
  readonly doubt: number;
  /** What it adds to an aim's value to have been visited e times as often. */
  readonly trust: number;
  /** In the worth of a position, an aim that is better by 1 weighs e to this power times as much. */
  readonly sharpness: number;
  /** What the evaluator's own opinion of a position weighs beside one visit. */
  readonly ownSay: number;
  /** The share that is left of the usual worth of a point. With dice, a point adds far less to the chance of winning. */
  readonly greed: number;
}

/** From this eps on, the search is at its broadest. */
const WILD_EPS = 0.125;
const BROADEST: Breadth = {
  flattening: 0.3,
  doubt: 0.25,
  trust: 0.002,
  sharpness: 160,
  ownSay: 1,
  greed: 0.2,
};

/**
 * The policy was learnt without dice, and the values with them. So the wilder the throws, the less the policy says
 * about the best aim: the search then looks at many aims, and goes by their values and not by their visits.
 */
export function breadthFor(dice: Dice): Breadth {
  const eps = (dice.drift(Cell.Black) + dice.drift(Cell.White)) / 2 / Odds.Certain;
  const wildness = Math.min(1, eps / WILD_EPS);
  return {
    flattening: FLATTENING + wildness * (BROADEST.flattening - FLATTENING),
    doubt: 1 + wildness * (BROADEST.doubt - 1),
    trust: BROADEST.trust / Math.max(wildness, BROADEST.trust),
    sharpness: wildness * BROADEST.sharpness,
    ownSay: wildness * BROADEST.ownSay,
    greed: 1 + wildness * (BROADEST.greed - 1),
  };
}
