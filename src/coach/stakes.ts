// What hangs on the choice between two moves, in the evaluator's opinion. It chooses what to speak of, and proves nothing.
import { seenBy } from '../rules/appraisal.ts';
import { type Board, chainsOf, type Region } from '../rules/board.ts';
import type { Color } from '../rules/color.ts';
import { allPoints, type Point } from '../rules/point.ts';

/** Who is expected to own each point after the better move, and after the worse one. */
export interface Outlook {
  readonly better: readonly number[];
  readonly worse: readonly number[];
}

// Ownership runs from -1 to 1, so a point that changes hands for certain swings by 2.
const CHAIN_AT_STAKE = 0.5;
const POINT_AT_STAKE = 0.4;

/** An outlook from the side of the player who chooses. */
export class Stakes {
  readonly #mover: Color;
  readonly #outlook: Outlook;

  constructor(mover: Color, outlook: Outlook) {
    this.#mover = mover;
    this.#outlook = outlook;
  }

  /** How firmly the mover holds these points after one of the moves, from 1 (surely) to -1. */
  hold(after: keyof Outlook, points: readonly Point[]): number {
    const total = points.reduce((sum, point) => sum + this.#outlook[after][point], 0);
    return seenBy(this.#mover, total) / points.length;
  }

  /** The points of margin that the better move gains here. */
  gain(points: readonly Point[]): number {
    return (this.hold('better', points) - this.hold('worse', points)) * points.length;
  }

  isAtStake(stones: readonly Point[]): boolean {
    return this.gain(stones) > CHAIN_AT_STAKE * stones.length;
  }

  /** The weightiest first. */
  chainsAtStake(board: Board, color: Color): Region[] {
    return chainsOf(board, color)
      .filter(({ points }) => this.isAtStake(points))
      .sort((a, b) => this.gain(b.points) - this.gain(a.points));
  }

  pointsAtStake({ size }: Board): Point[] {
    return allPoints(size).filter((point) => this.gain([point]) > POINT_AT_STAKE);
  }
}
