import type { Board } from '../../rules/board.ts';
import { allPoints, type Point, within } from '../../rules/point.ts';
import type { Fight } from '../tactics/bounds.ts';
import type { Window } from './window.ts';

/** What a local fight is played for, and where. */
export interface Stakes {
  readonly area: readonly Point[];
  /** By point, what owning it is worth. A stone of a problem is worth 1. */
  readonly worth: readonly number[];
}

/** Empty points count, and may be played, up to this many steps from a stone. */
const REACH = 2;
/** A problem is about its stones. If ground counted as much, a quiet move that takes some would hide the one that works. */
const WORTH_OF_GROUND = 0.25;
/** What the stones of one group are worth together, when only its life is asked about. */
const WORTH_OF_LIFE = 7.5;

/** A problem that does not say what it is about is played for all its stones, and for the ground between them. */
export function stakesOfProblem({ board, core }: Window): Stakes {
  const stones = allPoints(board.size).filter((point) => board.cells[point]);
  const near = within(board.size, stones, REACH);
  const area = within(board.size, core, 1).filter((point) => core.includes(point) || near.includes(point));
  const isGround = (point: Point): boolean => near.includes(point) && core.includes(point);
  return {
    area,
    worth: board.cells.map((cell, point) => (cell ? 1 : isGround(point) ? WORTH_OF_GROUND : 0)),
  };
}

export function stakesOfFight(board: Board, { stones, area }: Fight): Stakes {
  return {
    area: within(board.size, [...stones, ...area], 1),
    worth: board.cells.map((_, point) => (stones.includes(point) ? WORTH_OF_LIFE / stones.length : 0)),
  };
}
