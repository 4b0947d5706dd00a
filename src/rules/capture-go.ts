import { COLORS, type Color } from './color.ts';
import type { Position } from './position.ts';

/** Who has won a game of Capture Go by taking the first stone. Null until then, and in any other game. */
export function captureWinner({ terms, prisoners }: Position): Color | null {
  return (terms.captureGo && COLORS.find((color) => prisoners[color] > 0)) || null;
}
