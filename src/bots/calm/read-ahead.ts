import { signOf } from '../../engine/grid.ts';
import { areaKomi } from '../../engine/komi.ts';
import type { Random } from '../../engine/random.ts';
import { Search } from '../../engine/search/search.ts';
import type { Move, Point } from '../../rules/point.ts';
import { type Position, withTerms } from '../../rules/position.ts';
import type { Budget } from '../budget.ts';
import type { Scene } from './scene.ts';

const NODES = 50_000;
/** Playouts between two looks at the budget. */
const BATCH = 4;

/**
 * The move of a shortlist that does best in a short search. The search is told that the game is level, so
 * that it tries as hard when the bot is far ahead or behind.
 */
export function readAhead(
  position: Position,
  scene: Scene,
  shortlist: readonly Point[],
  budget: Budget,
  random: Random,
): Move {
  const blackLead = Math.floor(signOf(scene.side) * scene.prospects.margin) + 0.5;
  const search = new Search(random, { nodes: NODES });
  search.start(
    withTerms(position, { komi: position.terms.komi - areaKomi(position) + blackLead }),
    shortlist,
  );
  do search.run(BATCH);
  while (budget.spent(search.visits) < 1);
  return search.candidates()[0].move;
}
