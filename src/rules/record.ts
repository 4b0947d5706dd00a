import { emptyBoard, pointsWith, withCells } from './board.ts';
import { type ByColor, byColor, type Color } from './color.ts';
import type { Point } from './point.ts';
import {
  forceTurn,
  history,
  type Position,
  plainTurn,
  startPosition,
  type Terms,
  type Turn,
  withTurn,
} from './position.ts';
import { unwrap } from './result.ts';

/** A position with its past as flat data, fit for JSON and for sending to a worker. */
export interface GameRecord {
  readonly terms: Terms;
  /** The stones on the board before move 1. */
  readonly setup: ByColor<readonly Point[]>;
  readonly turns: readonly Turn[];
  /** Whose turn it is after the last of `turns`. */
  readonly toPlay: Color;
}

/** A game's latest record, so that the next costs no walk through its past. It is handed on, not piled up. */
const latest = new WeakMap<Position, GameRecord>();

export function recordOf(position: Position): GameRecord {
  const record = latest.get(position) ?? extendedRecord(position) ?? wholeRecord(position);
  latest.set(position, record);
  return record;
}

function extendedRecord({ previous, last, terms, toPlay }: Position): GameRecord | undefined {
  const earlier = previous && latest.get(previous);
  if (!earlier || !last) return undefined;
  latest.delete(previous);
  return { terms, setup: earlier.setup, turns: earlier.turns.concat(plainTurn(last)), toPlay };
}

function wholeRecord(position: Position): GameRecord {
  const positions = history(position);
  return {
    terms: position.terms,
    setup: byColor((color) => pointsWith(positions[0].board, color)),
    turns: positions.flatMap(({ last }) => (last ? [plainTurn(last)] : [])),
    toPlay: position.toPlay,
  };
}

/** The inverse of `recordOf`. It asks no questions about ko or suicide; a move on a stone is a bug. */
export function positionOf({ terms, setup, turns, toPlay }: GameRecord): Position {
  const board = withCells(withCells(emptyBoard(terms.size), setup.black, 'black'), setup.white, 'white');
  let position = startPosition(terms, board);
  for (const turn of turns) position = unwrap(forceTurn(position, turn));
  return withTurn(position, toPlay);
}
