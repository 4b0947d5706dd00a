import { soundMove, winningMove } from '../../bots/first-capture.ts';
import type { Analysis } from '../../engine/search/analysis.ts';
import { Prover } from '../../engine/solver/prover.ts';
import { type Appraisal, marginFor } from '../../rules/appraisal.ts';
import type { Move } from '../../rules/point.ts';
import { force, type Position } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import { type Charge, chargeOf } from '../flaw.ts';
import { purposeOf } from '../purpose.ts';
import type { Mistake } from './findings.ts';

/** A player's move, and the moves made before it. */
export interface Decision {
  readonly after: number;
  readonly position: Position;
  readonly move: Move;
}

const VISITS = { forBetter: 24, afterEach: 28 };
/** The quick look's seeds are move numbers. These stay clear of them. */
const SEEDS = { forBetter: -1, afterEach: -2 };
/** A smaller loss, in points, may be the evaluator's own error. That of playouts grows with the side of the board. */
const SURE_LOSS = { byEvaluator: 3.5, byPlayoutsPerLine: 0.8 };
/** The end of an expected line has hardly been searched. */
const LONGEST_SEQUEL = 4;

/** The closer look at what a move leads to. It is the same for every move, so that any two can be compared. */
export function outcomeOf(position: Position, move: Move, analysis: Analysis, effort = 1): Appraisal {
  const work = analysis.workFor(effort * VISITS.afterEach, position.board.size);
  return analysis.appraiseAfter(position, move, { work, seed: SEEDS.afterEach });
}

/** The play that is expected from a position, for as long as it can be trusted and has stones to show. */
export function playAfter({ best, sequel }: Appraisal): Move[] {
  const moves = [best, ...sequel].slice(0, LONGEST_SEQUEL);
  return moves.includes('pass') ? moves.slice(0, moves.indexOf('pass')) : moves;
}

export function sureLossOn({ board: { size, cells } }: Position, analysis: Analysis): number {
  return analysis.hasEvaluatorFor(size)
    ? SURE_LOSS.byEvaluator
    : SURE_LOSS.byPlayoutsPerLine * Math.sqrt(cells.length);
}

/** Undefined unless a closer look is sure that another move was much better. */
export function mistakeIn(
  { after, position, move }: Decision,
  analysis: Analysis,
  effort = 1,
): Mistake | undefined {
  const color = position.toPlay;
  const sure = sureLossOn(position, analysis);
  const work = analysis.workFor(effort * VISITS.forBetter, position.board.size);
  const before = analysis.appraise(position, { work, seed: SEEDS.forBetter });
  if (before.best === move) return undefined;
  const worse = outcomeOf(position, move, analysis, effort);
  const drop = marginFor(color, before) - marginFor(color, worse);
  if (drop < sure / 2) return undefined;
  const better = outcomeOf(position, before.best, analysis, effort);
  // The two searches after a move have the same player to move, and so share their bias. They count for more.
  const gain = marginFor(color, better) - marginFor(color, worse);
  const loss = (2 * gain + drop) / 3;
  if (Math.min(loss, gain) < sure) return undefined;

  const prover = new Prover(analysis);
  const outlook = { better: better.ownership, worse: worse.ownership };
  return {
    after,
    color,
    move,
    better: before.best,
    loss: Math.round(loss),
    ...chargeOf({ position, move, better: before.best, outlook, expected: playAfter(worse) }, prover),
    purpose: purposeOf(position, before.best, outlook, prover),
    sequel: playAfter(better),
  };
}

/** In Capture Go a mistake passes up a capture, or lets the opponent force one that could have been avoided. */
export function captureGoMistake(
  { after, position, move }: Decision,
  analysis: Analysis,
  effort = 1,
): Mistake | undefined {
  const charge = captureGoCharge(position, unwrap(force(position, move)));
  if (!charge) return undefined;
  const { best } = analysis.appraise(position, {
    work: analysis.workFor(effort * VISITS.forBetter, position.board.size),
  });
  const better = soundMove(position, best === 'pass' ? null : best);
  if (better === null || better === move) return undefined;
  const [good, bad] = [better, move].map((tried) => outcomeOf(position, tried, analysis, effort).ownership);
  return {
    after,
    color: position.toPlay,
    move,
    better,
    loss: null,
    ...charge,
    purpose: purposeOf(position, better, { better: good, worse: bad }, new Prover(analysis)),
    sequel: [],
  };
}

/** Null unless the move that led to `next` passed up a capture, or lets the opponent force one. */
export function captureGoCharge(position: Position, next: Position): Charge | null {
  if (next.last?.captured.length) return null;
  const threat = winningMove(next);
  if (threat !== null) return { flaw: { kind: 'allows-capture', at: threat }, punishment: [threat] };
  const win = winningMove(position);
  const missedCapture = win !== null && unwrap(force(position, win)).stoneCount <= position.stoneCount;
  return missedCapture ? { flaw: null, punishment: [] } : null;
}
