// What the coach tells a player while the game is on.
import type { Analysis } from '../engine/search/analysis.ts';
import type { Steps } from '../engine/steps.ts';
import { examining } from '../referee/examine.ts';
import { type Appraisal, marginFor, seenBy } from '../rules/appraisal.ts';
import type { Color } from '../rules/color.ts';
import { count } from '../rules/count.ts';
import { allPoints, type Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import type { Mistake } from './review/findings.ts';
import { mistakeIn } from './review/mistakes.ts';
import { Stakes } from './stakes.ts';

/** What a player would give up by stopping now. */
export interface Forfeit {
  /** In points. */
  readonly loss: number;
  /** Where. */
  readonly points: readonly Point[];
}

const VISITS = 32;
/** A smaller loss is not worth an interruption, and may be the evaluator's own error. */
const LEAST_FORFEIT = 2;
/** A point looks like a player's own if it is held this firmly, from -1 to 1. */
const LIKELY = 0.5;

export function standingOf(position: Position, analysis: Analysis): Appraisal {
  return analysis.appraise(position, { work: analysis.workFor(VISITS, position.board.size) });
}

/** Null unless a border is open, and the player to move would lose by a pass. */
export function* forfeitByPassing(position: Position, analysis: Analysis): Steps<Forfeit | null> {
  const { board, toPlay } = position;
  const { open } = yield* examining(position, analysis);
  if (open.length === 0) return null;
  const playing = standingOf(position, analysis);
  const passing = analysis.appraiseAfter(position, 'pass', { work: analysis.workFor(VISITS, board.size) });
  const loss = Math.round(marginFor(toPlay, playing) - marginFor(toPlay, passing));
  const stakes = new Stakes(toPlay, { better: playing.ownership, worse: passing.ownership });
  return loss < LEAST_FORFEIT ? null : { loss, points: stakes.pointsAtStake(board) };
}

/** The points that look like a player's own, but would not be counted for them. Null if there are next to none. */
export function forfeitByCounting(
  position: Position,
  dead: readonly Point[],
  color: Color,
  analysis: Analysis,
): Forfeit | null {
  const { size, cells } = position.board;
  const { territory } = count(position, dead);
  const { ownership } = standingOf(position, analysis);
  const points = allPoints(size).filter(
    (point) => seenBy(color, ownership[point]) > LIKELY && (territory[point] ?? cells[point]) !== color,
  );
  return points.length < LEAST_FORFEIT ? null : { loss: points.length, points };
}

/** A mistake by the last move that is proven to lose stones, or null. */
export function lossOfStones({ previous, last }: Position, analysis: Analysis): Mistake | null {
  if (!previous || !last || last.move === 'pass') return null;
  const mistake = mistakeIn({ after: previous.moveNumber, position: previous, move: last.move }, analysis);
  return mistake?.flaw?.kind === 'loses' || mistake?.flaw?.kind === 'self-atari' ? mistake : null;
}
