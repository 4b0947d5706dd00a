import { type Dice, Odds } from '../board/dice.ts';
import type { FastBoard } from '../board/fast-board.ts';
import { Grid } from '../board/grid.ts';
import type { Outlook } from '../evaluator.ts';
import { Aims, DRIFT_STEPS } from './aims.ts';
import { breadthFor } from './breadth.ts';
import type { PuctTree } from './puct-tree.ts';
import type { Node } from './tree.ts';

/** A position as the engine holds it. */
export interface Scene {
  readonly board: FastBoard;
  readonly dice: Dice;
}

/**
 * How the PUCT search gets through a chance node. It has too few visits to average out the luck of rolled dice, so
 * it rolls none: an aim's landings are all looked at, and it is worth their mean by the odds.
 */
export class PuctThrows {
  readonly aims: Aims;
  private readonly tree: PuctTree;

  constructor(tree: PuctTree) {
    this.aims = new Aims(tree);
    this.tree = tree;
  }

  /**
   * Where an aim can land, with the odds of each. A first pass is taken for a miss: searched apart, and less deeply,
   * it would look better than the throws.
   */
  landings(node: Node, aim: Node, { board, dice }: Scene): Map<Node, number> {
    const target = this.tree.move(aim);
    if (target === Grid.None)
      return new Map([[this.aims.landing(node, board.passes > 0 ? Grid.None : Grid.Miss), 1]]);
    const eps = dice.drift(board.toPlay) / Odds.Certain;
    const landings = new Map<Node, number>();
    for (const step of DRIFT_STEPS) {
      const odds = step === 0 ? 1 - 4 * eps : eps;
      if (odds === 0) continue;
      const landing = this.aims.landing(node, target + step);
      landings.set(landing, odds + (landings.get(landing) ?? 0));
    }
    return landings;
  }

  /** The landings to visit now: all that are new, or else the one whose visits lag furthest behind its odds. */
  due(landings: ReadonlyMap<Node, number>): Node[] {
    const { tree } = this;
    const all = [...landings.keys()];
    const fresh = all.filter((landing) => tree.visits(landing) === 0);
    if (fresh.length > 0) return fresh;
    const lag = (landing: Node): number => (landings.get(landing) ?? 0) / tree.visits(landing);
    return [all.reduce((best, landing) => (lag(landing) > lag(best) ? landing : best))];
  }

  /**
   * After a visit to one aim: works out every tried aim afresh, since they share landings, and from them the node.
   * That is worth about as much as its best aims. A few tries may well miss the best of all, so its own evaluation
   * keeps a say for as long as an aim is untried.
   */
  settle(node: Node, visited: Node, scene: Scene, perPoint: number): void {
    const { tree } = this;
    const { ownSay, sharpness } = breadthFor(scene.dice);
    const steepness = sharpness / tree.spread(node);
    const aims = tree.children(node);
    const tried = aims.filter((aim) => aim === visited || tree.visits(aim) > 0);
    for (const aim of tried) {
      const { winRate, margin } = this.meanOf(this.landings(node, aim, scene));
      tree.revise(aim, Number(aim === visited), winRate, margin);
    }
    const best = Math.max(...tried.map((aim) => tree.value(aim, perPoint)));
    const weightOf = (aim: Node): number =>
      tree.visits(aim) * Math.exp(steepness * (tree.value(aim, perPoint) - best));
    const weights = new Map(tried.map((aim) => [aim, weightOf(aim)]));
    // An untried aim still has the figures of the node's own evaluation.
    const untried = aims.find((aim) => !weights.has(aim));
    const total = [...weights.values()].reduce((sum, weight) => sum + weight);
    if (untried !== undefined) weights.set(untried, (ownSay * total) / Math.sqrt(tree.visits(node)));
    const { winRate, margin } = this.meanOf(weights);
    tree.revise(node, 1, 1 - winRate, -margin);
  }

  private meanOf(weights: ReadonlyMap<Node, number>): Outlook {
    let [total, winRate, margin] = [0, 0, 0];
    for (const [node, weight] of weights) {
      total += weight;
      winRate += weight * this.tree.winRate(node);
      margin += weight * this.tree.margin(node);
    }
    return { winRate: winRate / total, margin: margin / total };
  }
}
