import type { Board, Cell } from '../../rules/board.ts';
import type { Point } from '../../rules/point.ts';
import type { PlayedTurn } from '../../rules/position.ts';

export const MARK_KINDS = ['open', 'danger', 'liberty', 'chance', 'focus'] as const;

export type MarkKind = (typeof MARK_KINDS)[number];

/** All that a board shows. The board itself knows no rules. */
export interface Scene {
  readonly board: Board;
  readonly last?: PlayedTurn | null;
  readonly dead?: readonly Point[];
  /** By point. */
  readonly territory?: readonly Cell[];
  readonly marks?: Partial<Record<MarkKind, readonly Point[]>>;
}
