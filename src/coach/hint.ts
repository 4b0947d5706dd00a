import { createBot } from '../bots/create.ts';
import { soundMove } from '../bots/first-capture.ts';
import type { Analysis } from '../engine/search/analysis.ts';
import { Prover } from '../engine/solver/prover.ts';
import { epsOf } from '../rules/frisbee.ts';
import type { Move, Point } from '../rules/point.ts';
import { type Position, play } from '../rules/position.ts';
import { purposeOf } from './purpose.ts';
import { groupOf, type Purpose } from './reasons.ts';

export interface Hint {
  /** In Frisbee Go, the point to aim at. */
  readonly move: Move;
  /** Null for an aim at a point where no stone can stay, which is meant to land beside it. */
  readonly purpose: Purpose | null;
  /** The stones that the purpose is about. */
  readonly stones: readonly Point[];
}

/** The work for the move on 9x9. Larger boards get less, down to the least, so that the wait stays short. */
const WORK = { usual: 3000, least: 800 };
/** The share of that for each of the two searches that find the reason. */
const REASON_SHARE = 0.1;

/** A hint for the player to move. The same position always gets the same one. */
export async function hintFor(position: Position, analysis: Analysis): Promise<Hint> {
  const { board, terms } = position;
  const work = Math.max(WORK.least, Math.min(WORK.usual, (WORK.usual * 81) / board.cells.length));
  const playouts = Math.round(work / analysis.costOfVisit(board.size));
  const bot = createBot('search', { seed: 0, playouts, mayResign: false, analysis: async () => analysis });
  const choice = await bot.choose(position);
  const liked = typeof choice.move === 'number' ? choice.move : null;
  const move =
    (terms.captureGo && epsOf(position) === 0 ? soundMove(position, liked) : null) ?? liked ?? 'pass';
  if (!play(position, move).ok) return { move, purpose: null, stones: [] };
  const [better, worse] = ([move, 'pass'] as const).map(
    (played) => analysis.appraiseAfter(position, played, { work: REASON_SHARE * work }).ownership,
  );
  const purpose = purposeOf(position, move, { better, worse }, new Prover(analysis));
  return { move, purpose, stones: groupOf(purpose)?.stones ?? [] };
}
