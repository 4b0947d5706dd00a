import { Odds } from '../board/dice.ts';
import type { FastBoard } from '../board/fast-board.ts';
import { Cell, Grid, SIDE_STEPS, type Vertex } from '../board/grid.ts';
import { Marks } from '../board/marks.ts';
import { NEXT_CHILD, type Node, type Tree } from './tree.ts';

/** The prior that marks a child as a landing, which is reached by chance and never chosen. */
export const LANDING = -1;
/** Priors come from games in which every threat is answered, so here they are raised to this power. */
export const FLATTENING = 0.75;
/** The aim itself, and its neighbours. */
export const DRIFT_STEPS = Int32Array.of(0, ...SIDE_STEPS);

/**
 * The chance nodes of Frisbee Go. A position's children are its aims, and after them its landings: each legal
 * vertex that an aim can hit, a pass, and last a miss. Visits are counted by aim, but only landings have
 * subtrees. Neighbouring aims share them, so that one throw teaches the search about five aims.
 */
export class Aims {
  private readonly tree: Tree;
  /** By vertex, the prior of aiming there. */
  private readonly scores = new Float32Array(Grid.Limit);
  private readonly moves = new Int16Array(2 * Grid.Limit);
  private readonly priors = new Float32Array(2 * Grid.Limit);
  private readonly flattened = new Float64Array(Grid.Limit);
  private readonly listed = new Marks();
  private aimCount = 0;

  constructor(tree: Tree) {
    this.tree = tree;
  }

  /** Prepares `expand`: an aim is as likely a choice as the `count` moves that it may hit, by their odds. */
  weigh(
    board: FastBoard,
    drift: number,
    moves: ArrayLike<Vertex>,
    chances: ArrayLike<number>,
    count: number,
    flattening = FLATTENING,
  ): void {
    const { scores, flattened, listed } = this;
    const eps = drift / Odds.Certain;
    let total = 0;
    for (let index = 0; index < count; index++) {
      flattened[index] = chances[index] ** flattening;
      total += flattened[index];
    }
    listed.clear();
    this.aimCount = 0;
    for (let index = 0; index < count; index++) {
      const chance = flattened[index] / total;
      for (const step of DRIFT_STEPS) {
        const aim = moves[index] + step;
        const odds = step === 0 ? 1 - 4 * eps : eps;
        if (odds === 0 || board.cells[aim] === Cell.Edge) continue;
        if (listed.add(aim)) {
          scores[aim] = 0;
          this.moves[this.aimCount++] = aim;
        }
        scores[aim] += odds * chance;
      }
    }
  }

  /** Gives a node the likeliest aims of the latest `weigh`, and their landings. Without a prior there is no passing. */
  expand(node: Node, mostAims: number, passPrior: number | null, isLegal: (vertex: Vertex) => boolean): void {
    const { scores, listed, moves, priors } = this;
    moves.subarray(0, this.aimCount).sort((a, b) => scores[b] - scores[a]);
    const aims = Math.min(this.aimCount, mostAims);
    let count = 0;
    const add = (move: Vertex, prior: number): void => {
      moves[count] = move;
      priors[count++] = prior;
    };
    while (count < aims) add(moves[count], scores[moves[count]]);
    if (passPrior !== null) add(Grid.None, passPrior);
    listed.clear();
    for (let index = 0; index < aims; index++) {
      for (const step of DRIFT_STEPS) {
        const landing = moves[index] + step;
        if (listed.add(landing) && isLegal(landing)) add(landing, LANDING);
      }
    }
    add(Grid.None, LANDING);
    add(Grid.Miss, LANDING);
    this.tree.expand(node, moves, priors, count);
  }

  /** The child for a disc that comes down on a vertex: the miss, if no stone can stay there. */
  landing(node: Node, vertex: Vertex): Node {
    const { tree } = this;
    const miss = tree.endOfChildren(node) - NEXT_CHILD;
    for (let child = miss; tree.prior(child) === LANDING; child -= NEXT_CHILD) {
      if (tree.move(child) === vertex) return child;
    }
    return miss;
  }
}
