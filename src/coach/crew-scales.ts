// What the moves of one position are worth to the player who is to make them.
import { isSafeMove, winningMove } from '../bots/capture-race.ts';
import { epsOf, landings } from '../rules/frisbee.ts';
import type { Move } from '../rules/point.ts';
import { type Position, play } from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';
import { leadFor } from './appraisal.ts';
import { appraiseAfter } from './appraise.ts';

/** The usual error in points of one playout, for each line of the board. It shrinks with the root of their number. */
const ERROR_PER_LINE = 10 / 3;

export interface Weighed {
  readonly move: Move;
  /** In points. Only the difference between two means anything. */
  readonly worth: number;
}

/** Weighs each landing once, with a fixed number of playouts. Scales with another number err independently. */
export class Scales {
  readonly #position: Position;
  readonly #playouts: number;
  readonly #known = new Map<Move, number>();

  constructor(position: Position, playouts: number) {
    this.#position = position;
    this.#playouts = playouts;
  }

  /** By how many points a weight may well be off. */
  get doubt(): number {
    return ERROR_PER_LINE * Math.sqrt(this.#position.board.cells.length / this.#playouts);
  }

  /** For a legal move. An aim is worth the mean of its landings, by their odds. */
  weigh(move: Move): number {
    if (move === 'pass' || epsOf(this.#position) === 0) return this.weighLanding(move);
    return landings(this.#position, move)
      .filter(({ odds }) => odds > 0)
      .map(({ point, odds, miss }) => odds * this.weighLanding(point === null || miss ? 'pass' : point))
      .reduce((sum, share) => sum + share);
  }

  /** Best first. */
  rank(moves: readonly Move[]): Weighed[] {
    return moves.map((move) => ({ move, worth: this.weigh(move) })).sort((a, b) => b.worth - a.worth);
  }

  weighLanding(move: Move): number {
    const position = this.#position;
    const worth =
      this.#known.get(move) ??
      (position.terms.captureGo
        ? worthInCaptureGo(position, move)
        : leadFor(position.toPlay, appraiseAfter(position, move, this.#playouts, this.#playouts)));
    this.#known.set(move, worth);
    return worth;
  }

  /** Takes a landing to be worth this much, without looking. */
  assume(move: Move, worth: number): void {
    if (!this.#known.has(move)) this.#known.set(move, worth);
  }
}

/** Capture Go has no points, so winning or losing by force counts as the whole board. */
function worthInCaptureGo(position: Position, move: Move): number {
  const whole = position.board.cells.length;
  const after = unwrap(play(position, move));
  if (after.prisoners[position.toPlay] > 0 || move === winningMove(position)) return whole;
  const isSafe = move === 'pass' ? winningMove(after) === null : isSafeMove(position, move);
  return isSafe ? 0 : -whole;
}
