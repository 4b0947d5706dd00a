import type { Board, Cell } from '../../rules/board.ts';
import type { Point } from '../../rules/point.ts';
import type { PlayedTurn } from '../../rules/position.ts';

export const MARK_KINDS = ['open', 'danger', 'liberty', 'chance', 'focus', 'good', 'bad'] as const;

export type MarkKind = (typeof MARK_KINDS)[number];

/** All that a board shows. The board itself knows no rules. */
export interface Scene {
  readonly board: Board;
  readonly last?: PlayedTurn | null;
  readonly dead?: readonly Point[];
  /** By point. */
  readonly territory?: readonly Cell[];
  /** By point, from -1 (surely White's) to 1 (surely Black's). */
  readonly ownership?: ArrayLike<number>;
  /** By point, from 0 to 1: a glow under the stones. */
  readonly heat?: ArrayLike<number>;
  /** Up to three characters each, on stones or on empty points. */
  readonly labels?: Readonly<Partial<Record<Point, string>>>;
  readonly marks?: Partial<Record<MarkKind, readonly Point[]>>;
}
