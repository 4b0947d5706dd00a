import type { Color } from '../../rules/color.ts';
import type { Position } from '../../rules/position.ts';
import { Dice } from '../board/dice.ts';
import type { FastBoard } from '../board/fast-board.ts';
import { signOf } from '../board/grid.ts';
import { loadBoard } from '../board/load.ts';
import type { Evaluator, Ownership } from '../evaluator.ts';
import type { Stakes } from './stakes.ts';

/** A gain of so many stones counts as odds of e to 1. */
const STONES_PER_ODDS = 5;

/** Valid until its judge is asked again. */
export interface Judgement {
  /** By vertex. */
  readonly priors: Float32Array;
  /** How well the side to play is doing, from 0 to 1. */
  readonly value: number;
}

/** Makes an evaluator care for the stakes of one fight, and for nothing else on the board. */
export class LocalJudge {
  private readonly evaluator: Evaluator;
  private readonly worth: Stakes['worth'];
  private readonly noDice = new Dice();
  /** The komi that makes the whole game even, since a player who is far ahead does not look for the sharpest move. */
  private readonly komi: number;
  /** Black's usual share of the stakes. */
  private readonly par: number;
  private readonly owners: Float32Array;
  private judged = 0;

  constructor(evaluator: Evaluator, { board }: Position, { worth }: Stakes) {
    this.evaluator = evaluator;
    this.worth = worth;
    this.owners = new Float32Array(board.cells.length);
    const glanceAt = (first: Color): { margin: number; share: number } => {
      const { margin, ownership } = evaluator.evaluate(loadBoard(board, first), 0, this.noDice);
      return { margin, share: this.shareIn(ownership) };
    };
    const [black, white] = [glanceAt('black'), glanceAt('white')];
    this.komi = Math.round((black.margin - white.margin) / 2) + 0.5;
    this.par = (black.share + white.share) / 2;
  }

  /** The mean over all that it has judged. */
  get ownership(): Ownership {
    return this.owners.map((total) => total / this.judged);
  }

  judge(board: FastBoard): Judgement {
    const { owners } = this;
    const { priors, ownership } = this.evaluator.evaluate(board, this.komi, this.noDice);
    this.judged++;
    for (let point = 0; point < owners.length; point++) owners[point] += ownership[point];
    const gain = signOf(board.toPlay) * (this.shareIn(ownership) - this.par);
    return { priors, value: 1 / (1 + Math.exp(-gain / STONES_PER_ODDS)) };
  }

  private shareIn(ownership: Ownership): number {
    return this.worth.reduce((sum, worth, point) => sum + worth * ownership[point], 0);
  }
}
