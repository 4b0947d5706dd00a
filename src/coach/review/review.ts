// A quick look at every position draws the graph and names suspects. Each suspect is then searched afresh and
// at greater length, since the largest drops of a quick look are partly its own noise.

import type { Analysis } from '../../engine/search/analysis.ts';
import { examine } from '../../referee/examine.ts';
import { type Appraisal, marginFor, seenBy } from '../../rules/appraisal.ts';
import { COLORS, type Color } from '../../rules/color.ts';
import { count } from '../../rules/count.ts';
import { passedToEnd } from '../../rules/frisbee.ts';
import type { Move } from '../../rules/point.ts';
import type { Position } from '../../rules/position.ts';
import { type Finding, NO_REVIEW, type Review, withFinding } from './findings.ts';
import { intentionAt, type Line } from './line.ts';
import { captureGoMistake, mistakeIn, sureLossOn } from './mistakes.ts';
import { type Choice, praiseAmong } from './praise.ts';

const QUICK_VISITS = 4;
/** Each player has so many suspects, and more in a long game. */
const SUSPECTS = { fewest: 5, perMove: 0.04, most: 12 };
/** The part of the work that the quick look takes. */
const QUICK_SHARE = 0.45;

/**
 * Reviews a game, yielding each result as it is found. The work is counted in playouts, so the same game always
 * gets the same review. `effort` scales it.
 */
export function* reviewLine(line: Line, analysis: Analysis, effort = 1): Generator<Finding> {
  const { positions, turns } = line;
  const work = analysis.workFor(effort * QUICK_VISITS, positions[0].board.size);

  const choices: Choice[] = [];
  let before: Appraisal | undefined;
  for (const [made, position] of positions.entries()) {
    const appraisal =
      (made === turns.length && counted(position, analysis)) ||
      analysis.appraise(position, { work, seed: made });
    const after = made - 1;
    const move = before ? intentionAt(line, after) : null;
    if (before && move !== null) {
      const isAsPlayed = move === turns[after].move && position.previous === positions[after];
      const outcome = isAsPlayed ? appraisal : analysis.appraiseAfter(positions[after], move, { work });
      choices.push(choiceOf(after, positions[after], move, before, outcome));
    }
    before = appraisal;
    yield { appraisal, progress: (QUICK_SHARE * (made + 1)) / positions.length };
  }

  const isCaptureGo = positions[0].terms.captureGo;
  const suspects = isCaptureGo ? choices : suspectsAmong(choices, sureLossOn(positions[0], analysis) / 2);
  const progressAfter = (jobs: number): number =>
    QUICK_SHARE + ((1 - QUICK_SHARE) * jobs) / (suspects.length + COLORS.length + 1);
  const blamed = new Set<Choice>();
  for (const [place, suspect] of suspects.entries()) {
    const mistake = isCaptureGo
      ? captureGoMistake(suspect, analysis, effort)
      : mistakeIn(suspect, analysis, effort);
    if (mistake) blamed.add(suspect);
    yield { mistake, progress: progressAfter(place + 1) };
  }
  for (const [place, color] of COLORS.entries()) {
    const blameless = madeBy(color, choices).filter((choice) => !blamed.has(choice));
    yield {
      praise: praiseAmong(blameless, analysis, effort),
      progress: progressAfter(suspects.length + place + 1),
    };
  }
  yield { progress: 1 };
}

/** The finished review. */
export function wholeReview(
  line: Line,
  analysis: Analysis,
  onProgress?: (progress: number) => void,
  effort?: number,
): Review {
  let review = NO_REVIEW;
  for (const finding of reviewLine(line, analysis, effort)) {
    review = withFinding(review, finding);
    onProgress?.(review.progress);
  }
  return review;
}

/** A game that ends in a pass with its borders closed is counted, so that the graph ends on the result. */
function counted(position: Position, analysis: Analysis): Appraisal | null {
  if (!passedToEnd(position)) return null;
  const { dead, open } = examine(position, analysis);
  if (open.length > 0) return null;
  const { margin, territory } = count(position, dead);
  const ownership = territory.map((owner, point) => {
    const color = owner ?? position.board.cells[point];
    return color ? seenBy(color, 1) : 0;
  });
  return { margin, best: 'pass', sequel: [], ownership };
}

function choiceOf(
  after: number,
  position: Position,
  move: Move,
  before: Appraisal,
  outcome: Appraisal,
): Choice {
  const drop = marginFor(position.toPlay, before) - marginFor(position.toPlay, outcome);
  return { after, position, move, before, outcome, drop };
}

function madeBy(color: Color, choices: readonly Choice[]): Choice[] {
  return choices.filter(({ position }) => position.toPlay === color);
}

/** Each player's largest drops, the largest first. A point that was missed again and again counts three times at most. */
function suspectsAmong(choices: readonly Choice[], leastDrop: number): Choice[] {
  const each = Math.min(SUSPECTS.most, Math.max(SUSPECTS.fewest, SUSPECTS.perMove * choices.length));
  const byDrop = choices.filter(({ drop }) => drop > leastDrop).sort((a, b) => b.drop - a.drop);
  const isFresh = ({ before }: Choice, place: number, all: readonly Choice[]): boolean =>
    all.slice(0, place).filter((other) => other.before.best === before.best).length < 3;
  const chosen = COLORS.flatMap((color) => madeBy(color, byDrop).filter(isFresh).slice(0, each));
  return byDrop.filter((choice) => chosen.includes(choice));
}
