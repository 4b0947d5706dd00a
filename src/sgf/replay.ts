import { type Board, type Cell, withCells } from '../rules/board.ts';
import type { Color } from '../rules/color.ts';
import { formatMove } from '../rules/point.ts';
import {
  force,
  type Position,
  play,
  startPosition,
  type Terms,
  type Turn,
  withTurn,
} from '../rules/position.ts';
import { ok, type Result, refuse } from '../rules/result.ts';
import { excerpt, type SgfError, type Warn } from './problem.ts';
import type { SgfNode } from './tree.ts';
import { decodePoint, decodePoints } from './values.ts';

export interface Replay {
  /** The board before move 1. */
  readonly opening: Board;
  /** Every move of the main line. */
  readonly turns: readonly Turn[];
  /** The end of the main line. If stones are added or removed in mid-game, its past begins there. */
  readonly position: Position;
}

const SETUP: readonly (readonly [string, Cell])[] = [
  ['AE', null],
  ['AB', 'black'],
  ['AW', 'white'],
];

/** Looking back for a repetition takes longer with every move, so later moves are taken on trust. */
const MOVES_CHECKED = 2000;

const BREACHES = {
  ko: 'retakes a ko at once',
  repetition: 'repeats an earlier position',
  suicide: 'is a suicide',
} as const;

/** Plays the main line, stopping short of move `mostMoves + 1`. A move that breaks a rule is only warned of. */
export function replay(
  line: readonly SgfNode[],
  terms: Terms,
  mostMoves: number,
  warn: Warn,
): Result<Replay, SgfError> {
  let position = startPosition(terms, undefined, terms.handicap >= 2 ? 'white' : 'black');
  let opening = position.board;
  const turns: Turn[] = [];
  for (const node of line) {
    const { B, W, PL } = node.properties;
    const board = setUp(position.board, node);
    if (!board.ok) return board;
    if (board.value !== position.board) {
      position = { ...startPosition(terms, board.value, position.toPlay), prisoners: position.prisoners };
      if (turns.length === 0) opening = board.value;
    }
    if (B || W) {
      const color: Color = B ? 'black' : 'white';
      position = withTurn(position, color);
      if (turns.length === mostMoves) break;
      const next = playNode(position, node, turns.length + 1, warn);
      if (!next.ok) return next;
      position = next.value;
      turns.push({ color, move: position.last?.move ?? 'pass' });
    } else if (PL) {
      position = withTurn(position, PL[0] === 'B' ? 'black' : 'white');
    }
  }
  return ok({ opening, turns, position });
}

function setUp(start: Board, node: SgfNode): Result<Board, SgfError> {
  let board = start;
  for (const [name, cell] of SETUP) {
    for (const value of node.properties[name] ?? []) {
      const points = decodePoints(board.size, value);
      if (!points) return notAPoint(`${name}[${excerpt(value)}]`, board, node);
      if (points.some((point) => board.cells[point] !== cell)) board = withCells(board, points, cell);
    }
  }
  return ok(board);
}

function playNode(position: Position, node: SgfNode, number: number, warn: Warn): Result<Position, SgfError> {
  const { board } = position;
  const name = node.properties.B ? 'B' : 'W';
  const value = node.properties[name].join('][');
  const move = value === '' ? 'pass' : decodePoint(board.size, value);
  if (move === null) return notAPoint(`Move ${number}, ${name}[${excerpt(value)}],`, board, node);

  const played = number <= MOVES_CHECKED ? play(position, move) : force(position, move);
  if (played.ok) return played;
  const subject = `Move ${number}, ${name} ${formatMove(board.size, move)},`;
  const forced = force(position, move);
  if (!forced.ok || played.error === 'occupied' || played.error === 'off-board') {
    return refuse({ code: 'occupied', message: `${subject} is played on a stone.`, line: node.line });
  }
  warn(
    played.error,
    `${subject} ${BREACHES[played.error]}, which ${position.terms.rules} rules forbid.`,
    node.line,
  );
  return forced;
}

function notAPoint(subject: string, { size }: Board, { line }: SgfNode): Result<never, SgfError> {
  const message = `${subject} is not a point of the ${size.width}x${size.height} board.`;
  return refuse({ code: 'bad-point', message, line });
}
