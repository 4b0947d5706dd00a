import { Field, type Node, Tree } from './tree.ts';

/** For the player who made the node's move. Until its first visit, a node has those of its parent's first one. */
const enum Figure {
  WinRate = 1,
  Margin,
  /** Threads that are below the node now. It is an integer. */
  Walkers,
}

/** How strongly a move's prior draws visits. */
const EXPLORATION = 0.55;
/** How much worse than its parent an untried move is taken to be, once all the likely ones have been tried. */
export const DOUBT = 0.1;
/** Values differ less in a lopsided game. Exploration and doubt shrink with them, down to this share. */
const LEAST_SPREAD = 0.3;

/** How much the values of a position's moves are likely to differ, as a share of what they do in an even game. */
export function spreadAt(winRate: number): number {
  return Math.max(LEAST_SPREAD, 2 * Math.sqrt(Math.abs(winRate * (1 - winRate))));
}

/** What a point of margin is worth beside a sure win. It keeps the search playing for points when the game is decided. */
export function pointValue(points: number): number {
  return 0.1 / Math.sqrt(points);
}

/** A tree that learns from an evaluator, and chooses by the PUCT rule. */
export class PuctTree extends Tree {
  winRate(node: Node): number {
    return this.floats[node + Figure.WinRate];
  }

  margin(node: Node): number {
    return this.floats[node + Figure.Margin];
  }

  value(node: Node, perPoint: number): number {
    return this.winRate(node) + perPoint * this.margin(node);
  }

  spread(node: Node): number {
    return spreadAt(this.winRate(node));
  }

  /**
   * The child most worth a visit. Another thread below a child counts as a lost visit, which spreads them out.
   * `doubt` is a share of the usual one.
   */
  select(node: Node, perPoint: number, doubt = 1): Node {
    const first = this.firstChild(node);
    const end = this.endOfChildren(node);
    let tried = 0;
    for (let child = first; child < end; child += Field.Words)
      if (this.visits(child) > 0) tried += Math.max(0, this.prior(child));
    const spread = this.spread(node);
    const untried = 1 - this.value(node, perPoint) - doubt * DOUBT * spread * Math.sqrt(tried);
    const pull = EXPLORATION * spread * Math.sqrt(this.visits(node));

    let best = first;
    let bestUrge = Number.NEGATIVE_INFINITY;
    for (let child = first; child < end; child += Field.Words) {
      if (this.prior(child) < 0) continue;
      const visits = this.visits(child);
      const walkers = this.words[child + Figure.Walkers];
      const value = visits > 0 ? this.value(child, perPoint) : untried;
      const urge = value + (pull * this.prior(child) - 0.5 * spread * walkers) / (1 + visits + walkers);
      if (urge > bestUrge) {
        bestUrge = urge;
        best = child;
      }
    }
    return best;
  }

  enter(node: Node): void {
    Atomics.add(this.words, node + Figure.Walkers, 1);
  }

  leave(node: Node): void {
    Atomics.sub(this.words, node + Figure.Walkers, 1);
  }

  /** Counts a visit, and takes its result into the node's means. */
  record(node: Node, winRate: number, margin: number): void {
    const { floats } = this;
    const visits = ++floats[node + Field.Visits];
    floats[node + Figure.WinRate] += (winRate - floats[node + Figure.WinRate]) / visits;
    floats[node + Figure.Margin] += (margin - floats[node + Figure.Margin]) / visits;
  }

  /** Counts visits, and replaces the node's means. */
  revise(node: Node, visits: number, winRate: number, margin: number): void {
    const { floats } = this;
    floats[node + Field.Visits] += visits;
    floats[node + Figure.WinRate] = winRate;
    floats[node + Figure.Margin] = margin;
  }

  protected presume(node: Node, first: Node, end: Node): void {
    for (let child = first; child < end; child += Field.Words) {
      this.revise(child, 0, 1 - this.winRate(node), -this.margin(node));
      this.words[child + Figure.Walkers] = 0;
    }
  }
}
