import { type Board, chainAt, emptyBoard, libertiesOf, sameStones, withCells } from './board.ts';
import { type ByColor, type Color, opponent } from './color.ts';
import { allPoints, isOnBoard, type Move, neighbors, type Point, type Size } from './point.ts';
import { ok, type Result, refuse } from './result.ts';
import { DEFAULT_RULES, defaultKomi, RULE_SETS, type RulesName } from './rule-set.ts';

/** What the players agree on before the first move. */
export interface Terms {
  readonly size: Size;
  readonly rules: RulesName;
  readonly komi: number;
  /** The handicap as declared. It sets White's compensation; the stones themselves are on the board. */
  readonly handicap: number;
  /** Frisbee Go: stones are thrown. See `frisbee.ts`. */
  readonly frisbee?: Frisbee;
  /** Capture Go: the first capture wins. */
  readonly captureGo?: boolean;
}

export interface Frisbee {
  /** Each player's chance of landing on any one neighbour of the aim, from 0 to 0.25. */
  readonly eps: ByColor<number>;
  /** Which two turns in a row put the discs away: only deliberate passes, or any passes and misses. */
  readonly ending: 'deliberate' | 'any';
  /** After this many turns the discs are put away. Default: `usualTurnLimit`. */
  readonly turnLimit?: number;
}

/** Where a disc comes down, seen from the aim. */
export type Drift = 'none' | 'up' | 'left' | 'right' | 'down';

export interface Turn {
  readonly color: Color;
  /** Where the stone went. A turn without a stone is a `pass`, though it may have been `missed`. */
  readonly move: Move;
  /** The turn was lost to a throw. */
  readonly missed?: true;
  /** A throw has these two, unless it was reported without them. */
  readonly aim?: Point;
  readonly drift?: Drift;
}

export interface PlayedTurn extends Turn {
  /** The stones that left the board: the opponent's, or after a suicide the player's own. */
  readonly captured: readonly Point[];
}

/** One moment of a game. Positions are immutable and share their past, so undo is `previous`. */
export interface Position {
  readonly terms: Terms;
  readonly board: Board;
  readonly toPlay: Color;
  /** How many stones each player has captured. */
  readonly prisoners: ByColor<number>;
  /** Turns played so far, passes included. */
  readonly moveNumber: number;
  readonly last: PlayedTurn | null;
  readonly previous: Position | null;
  readonly stoneCount: number;
  /** The most stones on the board at any time so far. It bounds the look back for a repetition. */
  readonly peakStoneCount: number;
  /** Whether two turns in a row have ever gone without a stone, and whether ever by two deliberate passes. */
  readonly standstill: 'never' | 'any' | 'deliberate';
  /** For a position whose past is costly to reach. If this says false, no earlier position has the board's stones. */
  readonly mayHaveHad?: (board: Board) => boolean;
}

export type Illegal = 'off-board' | 'occupied' | 'suicide' | 'ko' | 'repetition';

/** Terms with the usual value for whatever is left out. */
export function termsFor(size: Size, chosen: Partial<Omit<Terms, 'size'>> = {}): Terms {
  const { rules = DEFAULT_RULES, handicap = 0, komi = defaultKomi(rules, handicap) } = chosen;
  const { frisbee, captureGo } = chosen;
  return { size, rules, komi, handicap, ...(frisbee && { frisbee }), ...(captureGo && { captureGo }) };
}

export function startPosition(
  terms: Terms,
  board = emptyBoard(terms.size),
  toPlay: Color = 'black',
): Position {
  const stoneCount = board.cells.filter((cell) => cell !== null).length;
  return {
    terms,
    board,
    toPlay,
    prisoners: { black: 0, white: 0 },
    moveNumber: 0,
    last: null,
    previous: null,
    stoneCount,
    peakStoneCount: stoneCount,
    standstill: 'never',
  };
}

/** The same position with the turn given to `color`, as GTP and game records may demand. */
export function withTurn(position: Position, color: Color): Position {
  return position.toPlay === color ? position : { ...position, toPlay: color };
}

/** The same game under another komi, handicap or rule set. The moves so far stand, legal or not. */
export function withTerms(position: Position, changes: Partial<Omit<Terms, 'size'>>): Position {
  const terms = { ...position.terms, ...changes };
  const [start, ...later] = history(position);
  return later.reduce((previous, next) => ({ ...next, terms, previous }), { ...start, terms });
}

/** Plays a move for the player whose turn it is, or says why the rules forbid it. */
export function play(position: Position, move: Move): Result<Position, Illegal> {
  const forced = force(position, move);
  if (!forced.ok || move === 'pass') return forced;
  const next = forced.value;
  const { suicide, repetition } = RULE_SETS[position.terms.rules];
  const isSuicide = next.board.cells[move] === null;
  if (isSuicide && (!suicide || (isLoneSuicide(next) && repetition === 'positional-superko')))
    return refuse('suicide');
  if (!isSuicide && retakesKo(position, next)) return refuse('ko');
  if (repetition === 'simple-ko') return forced;
  for (const earlier of twinsOf(next)) {
    if (repetition === 'positional-superko' || earlier.toPlay === next.toPlay) return refuse('repetition');
  }
  return forced;
}

type Forced = Result<Position, 'off-board' | 'occupied'>;

/** A table plays each move three times running: to allow it, to see what it ends, and to take it. */
let latest: { readonly position: Position; readonly move: Move; readonly forced: Forced } | undefined;

/** Plays a move whatever the rules say of ko, repetition and suicide, as a reader of records must. */
export function force(position: Position, move: Move): Forced {
  if (latest?.position !== position || latest.move !== move)
    latest = { position, move, forced: forceAnew(position, move) };
  return latest.forced;
}

function forceAnew(position: Position, move: Move): Forced {
  const { board, toPlay: color } = position;
  if (move === 'pass') return ok(advance(position, board, { color, move, captured: [] }));
  if (!isOnBoard(board.size, move)) return refuse('off-board');
  if (board.cells[move] !== null) return refuse('occupied');
  const placed = withCells(board, [move], color);
  const enemies = neighbors(board.size, move).filter((point) => board.cells[point] === opponent(color));
  const taken = stonesWithoutLiberties(placed, enemies);
  const captured = taken.length > 0 ? taken : stonesWithoutLiberties(placed, [move]);
  const after = captured.length > 0 ? withCells(placed, captured, null) : placed;
  return ok(advance(position, after, { color, move, captured }));
}

/** Whether the last stone captured only itself, and so left the board as it was. */
export function isLoneSuicide({ last }: Position): boolean {
  return last?.captured.length === 1 && last.captured[0] === last.move;
}

/** Like `force`, for a recorded turn: it is taken by its own colour, and keeps its aim and its miss. */
export function forceTurn(position: Position, turn: Turn): Forced {
  const forced = force(withTurn(position, turn.color), turn.move);
  if (!forced.ok || (turn.aim === undefined && !turn.missed)) return forced;
  const last = { ...plainTurn(turn), captured: forced.value.last?.captured ?? [] };
  return ok({ ...forced.value, last, standstill: standstillAfter(position, last) });
}

/** A turn's own fields and no others. */
export function plainTurn({ color, move, missed, aim, drift }: Turn): Turn {
  // A server holds one for every move, and an object that is spread into takes more room.
  if (!missed && aim === undefined && !drift) return { color, move };
  return {
    color,
    move,
    ...(missed && { missed }),
    ...(aim !== undefined && { aim }),
    ...(drift && { drift }),
  };
}

export function legalPoints(position: Position): Point[] {
  return allPoints(position.board.size).filter((point) => play(position, point).ok);
}

/** Where the player to move may not take back a ko, if anywhere. */
export function koPoint(position: Position): Point | null {
  const captured = position.last?.captured ?? [];
  if (captured.length !== 1) return null;
  const retake = play(position, captured[0]);
  return !retake.ok && retake.error === 'ko' ? captured[0] : null;
}

/** Every position of the game so far, from the start to this one. */
export function history(position: Position): Position[] {
  const positions: Position[] = [];
  for (let at: Position | null = position; at; at = at.previous) positions.push(at);
  return positions.reverse();
}

/** Whether the last move closed a cycle with no pass or miss and equal captures: no result, where only simple ko holds. */
export function closesVoidCycle(position: Position): boolean {
  if (RULE_SETS[position.terms.rules].repetition !== 'simple-ko') return false;
  const margin = ({ prisoners }: Position): number => prisoners.black - prisoners.white;
  for (const earlier of twinsOf(position)) {
    if (earlier.toPlay !== position.toPlay || margin(earlier) !== margin(position)) continue;
    const cycle = history(position).slice(earlier.moveNumber + 1);
    return cycle.every(({ last }) => last?.move !== 'pass');
  }
  return false;
}

function stonesWithoutLiberties(board: Board, starts: readonly Point[]): Point[] {
  const stones: Point[] = [];
  for (const start of starts) {
    if (stones.includes(start) || neighbors(board.size, start).some((point) => !board.cells[point])) continue;
    const chain = chainAt(board, start);
    if (libertiesOf(board, chain).length === 0) stones.push(...chain.points);
  }
  return stones;
}

function advance(position: Position, board: Board, last: PlayedTurn): Position {
  const { prisoners } = position;
  const captor = last.move !== 'pass' && board.cells[last.move] === null ? opponent(last.color) : last.color;
  const taken = last.captured.length;
  const stoneCount = position.stoneCount + (last.move === 'pass' ? 0 : 1) - taken;
  return {
    terms: position.terms,
    board,
    toPlay: opponent(last.color),
    prisoners: taken === 0 ? prisoners : { ...prisoners, [captor]: prisoners[captor] + taken },
    moveNumber: position.moveNumber + 1,
    last,
    previous: position,
    stoneCount,
    peakStoneCount: Math.max(position.peakStoneCount, stoneCount),
    standstill: standstillAfter(position, last),
  };
}

function standstillAfter({ standstill, last }: Position, turn: Turn): Position['standstill'] {
  if (turn.move !== 'pass' || last?.move !== 'pass' || standstill === 'deliberate') return standstill;
  return turn.missed || last.missed ? 'any' : 'deliberate';
}

function retakesKo({ previous, last }: Position, next: Position): boolean {
  return previous !== null && last?.captured.length === 1 && sameStones(previous.board, next.board);
}

/** The earlier positions with the same stones, latest first. */
function* twinsOf({ board, stoneCount, previous }: Position): Generator<Position> {
  for (let at = previous; at && at.peakStoneCount >= stoneCount; at = at.previous) {
    if (at.stoneCount === stoneCount && sameStones(at.board, board)) yield at;
    if (at.mayHaveHad?.(board) === false) return;
  }
}

/** The position as ordinary Go, in which a stone goes where it is meant to and a capture ends nothing. */
export function asPlainGo(position: Position): Position {
  const { size, rules, handicap, komi } = position.terms;
  return { ...position, terms: { size, rules, handicap, komi } };
}
