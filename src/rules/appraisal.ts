// An engine's opinion as plain data, kept here so that a page can read one without loading the engine.
import type { Color } from './color.ts';
import type { Move } from './point.ts';

export interface Appraisal {
  /** The points by which Black is expected to win, after komi. */
  readonly margin: number;
  /** For the player to move. */
  readonly best: Move;
  /** The play that is expected after that move, beginning with the opponent's answer. It may be empty. */
  readonly sequel: readonly Move[];
  /** By point, from 1 (surely Black's in the end) to -1 (surely White's). */
  readonly ownership: readonly number[];
}

/** Turns a figure from Black's side into one from this player's. */
export function seenBy(color: Color, forBlack: number): number {
  return color === 'black' ? forBlack : -forBlack;
}

export function marginFor(color: Color, { margin }: Appraisal): number {
  return seenBy(color, margin);
}
