// The engine's opinion as plain data. This file loads no engine, so that a page can read one.
import type { Color } from '../rules/color.ts';
import type { Move } from '../rules/point.ts';

export interface Appraisal {
  /** The points by which Black is expected to win, after komi. */
  readonly lead: number;
  /** For the player to move. */
  readonly best: Move;
  /** By point, from 1 (surely Black's in the end) to -1 (surely White's). */
  readonly ownership: readonly number[];
}

/** Turns a figure from Black's side into one from this player's. */
export function seenBy(color: Color, forBlack: number): number {
  return color === 'black' ? forBlack : -forBlack;
}

export function leadFor(color: Color, { lead }: Appraisal): number {
  return seenBy(color, lead);
}
