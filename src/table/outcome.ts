import { COLORS, type Color, initial } from '../rules/color.ts';
import { formatMargin } from '../rules/count.ts';
import type { Point } from '../rules/point.ts';

/** How a game ended. A null winner is a draw after a count, and otherwise no result. */
export type Outcome =
  | {
      readonly kind: 'count';
      readonly winner: Color | null;
      /** Black's total less White's. */
      readonly margin: number;
      readonly dead: readonly Point[];
      /** Who chose the dead stones. Under Tromp-Taylor rules there is nothing to choose. */
      readonly marks: 'players' | 'referee' | 'rules';
      /** How many of the game's last turns the referee played, to close the borders. */
      readonly playedOut: number;
    }
  /** The winner called the referee, who found that nothing could change the result. */
  | { readonly kind: 'decided'; readonly winner: Color; readonly dead: readonly Point[] }
  | { readonly kind: 'resignation' | 'time' | 'absence' | 'idleness'; readonly winner: Color }
  /** The winner took the first stone in Capture Go. */
  | { readonly kind: 'capture'; readonly winner: Color }
  /** The position repeated, under rules that do not forbid it. */
  | { readonly kind: 'cycle'; readonly winner: null }
  /** An online game broke off before both sides had moved, and is annulled. */
  | { readonly kind: 'unplayed'; readonly winner: null }
  | { readonly kind: 'ruling'; readonly winner: Color | null; readonly reason: string };

const MARKS = {
  resignation: 'R',
  time: 'T',
  absence: 'F',
  idleness: 'F',
  ruling: 'F',
  decided: '',
  capture: '',
};

/** For what comes from storage. */
export function isValidOutcome(outcome: Outcome): boolean {
  const hasWinner = COLORS.some((color) => color === outcome.winner);
  const isMarked = 'dead' in outcome && Array.isArray(outcome.dead) && outcome.dead.every(Number.isInteger);
  switch (outcome.kind) {
    case 'count':
      return (hasWinner || outcome.winner === null) && isMarked && Number.isFinite(outcome.margin);
    case 'decided':
      return hasWinner && isMarked;
    case 'cycle':
    case 'unplayed':
      return outcome.winner === null;
    case 'ruling':
      return hasWinner || outcome.winner === null;
    default:
      return hasWinner && Object.hasOwn(MARKS, outcome.kind);
  }
}

/** As in SGF: `B+3.5`, `W+R`, `0`, `Void`, or `B+` for a win that was not counted. */
export function formatOutcome(outcome: Outcome): string {
  if (outcome.kind === 'count') return formatMargin(outcome.margin);
  if (outcome.winner === null) return 'Void';
  return `${initial(outcome.winner)}+${MARKS[outcome.kind]}`;
}
