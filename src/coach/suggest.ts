import { soundMove } from '../bots/capture-race.ts';
import { createBot } from '../bots/create.ts';
import { epsOf } from '../rules/frisbee.ts';
import { formatMove, type Move, type Point } from '../rules/point.ts';
import { type Position, play } from '../rules/position.ts';
import { appraiseAfter } from './appraise.ts';
import { describePurpose } from './reason-words.ts';
import { pointsOf, purposeOf } from './reasons.ts';

export interface Suggestion {
  /** In Frisbee Go, the point to aim at. */
  readonly move: Move;
  /** Why, in a sentence or two. */
  readonly text: string;
  /** The stones that the text speaks of. */
  readonly stones: readonly Point[];
}

/** Playouts for the move on 9x9. Larger boards get fewer, so that the wait stays short. */
const PLAYOUTS = 3000;
const FEWEST_PLAYOUTS = 800;
/** The share of that for each of the two searches that find the reason. */
const REASON_SHARE = 0.2;

/** A hint for the player to move. The same position always gets the same one. */
export async function suggestMove(position: Position): Promise<Suggestion> {
  const { board, terms } = position;
  const playouts = Math.max(FEWEST_PLAYOUTS, Math.min(PLAYOUTS, (PLAYOUTS * 81) / board.cells.length));
  const choice = await createBot('search', { seed: 0, playouts, mayResign: false }).choose(position);
  const liked = typeof choice.move === 'number' ? choice.move : null;
  const move =
    (terms.captureGo && epsOf(position) === 0 ? soundMove(position, liked) : null) ?? liked ?? 'pass';
  if (!play(position, move).ok) {
    const text = `No stone can stay at ${formatMove(board.size, move)}, but a disc aimed there may land well beside it.`;
    return { move, text, stones: [] };
  }
  const ownershipAfter = (played: Move): readonly number[] =>
    appraiseAfter(position, played, REASON_SHARE * playouts).ownership;
  const purpose = purposeOf(position, move, { better: ownershipAfter(move), worse: ownershipAfter('pass') });
  const stones = purpose.kind === 'ground' ? [] : pointsOf(purpose);
  return { move, text: describePurpose(board.size, move, purpose, 'present'), stones };
}
