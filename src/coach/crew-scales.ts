// What the moves of one position are worth to the player who is to make them.
import { isSafeMove, winningMove } from '../bots/first-capture.ts';
import type { Analysis } from '../engine/search/analysis.ts';
import { marginFor } from '../rules/appraisal.ts';
import { epsOf, landings } from '../rules/frisbee.ts';
import type { Move } from '../rules/point.ts';
import { type Position, play } from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';

/** The usual error in points of one visit, for each line of the board. It shrinks with the root of their number. */
const ERROR_PER_LINE = 0.6;

/** An evaluator errs, so between two moves a strong player's taste counts too: so many points for odds of e to 1. */
const POINTS_OF_TASTE = 0.7;
/** No move is held to be less likely than this. */
const LEAST_CHANCE = 0.002;

/** Weighs each landing once, with a fixed amount of work, in playouts. Scales with another amount err independently. */
export class Scales {
  /** How likely a strong player is to choose each sensible point, likeliest first. */
  readonly chances: ReadonlyMap<Move, number>;
  readonly #position: Position;
  readonly #analysis: Analysis;
  readonly #playouts: number;
  readonly #known = new Map<Move, number>();

  constructor(position: Position, analysis: Analysis, playouts: number) {
    this.#analysis = analysis;
    this.#position = position;
    this.#playouts = Math.ceil(playouts);
    this.chances = analysis.chances(position);
  }

  /** By how many points a weight may well be off. */
  get doubt(): number {
    const { size, cells } = this.#position.board;
    return ERROR_PER_LINE * Math.sqrt((cells.length * this.#analysis.workFor(1, size)) / this.#playouts);
  }

  /** In points, for a legal move. Only differences mean anything. An aim is worth the mean of its landings, by their odds. */
  weigh(move: Move): number {
    if (move === 'pass' || epsOf(this.#position) === 0) return this.weighLanding(move);
    return landings(this.#position, move)
      .filter(({ odds }) => odds > 0)
      .map(({ point, odds, miss }) => odds * this.weighLanding(point === null || miss ? 'pass' : point))
      .reduce((sum, share) => sum + share);
  }

  /** A move's weight, less what it offends against taste. Taste says nothing of a pass or an aim. */
  promise(move: Move): number {
    if (move === 'pass' || epsOf(this.#position) > 0) return this.weigh(move);
    const [likeliest = 0] = this.chances.values();
    const odds = ((this.chances.get(move) ?? 0) + LEAST_CHANCE) / (likeliest + LEAST_CHANCE);
    return this.weigh(move) + POINTS_OF_TASTE * Math.log(odds);
  }

  /** The most promising first. */
  rank(moves: readonly Move[]): Move[] {
    const promises = [...new Set(moves)].map((move) => ({ move, promise: this.promise(move) }));
    return promises.sort((a, b) => b.promise - a.promise).map(({ move }) => move);
  }

  weighLanding(move: Move): number {
    const position = this.#position;
    const effort = { work: this.#playouts, seed: this.#playouts };
    const worth =
      this.#known.get(move) ??
      (position.terms.captureGo
        ? worthInCaptureGo(position, move)
        : marginFor(position.toPlay, this.#analysis.appraiseAfter(position, move, effort)));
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
