// A way in: `analysis.ts` is what callers use, `tree.ts` is the memory, and this file what both searches offer.
// `puct-search.ts` asks an `Evaluator` through `puct-walker.ts`; `playout-search.ts` plays games out through
// `simulator.ts`. `aims.ts` adds the dice.
import type { Appraisal } from '../../rules/appraisal.ts';
import { sameStones } from '../../rules/board.ts';
import { opponent } from '../../rules/color.ts';
import type { Move, Point } from '../../rules/point.ts';
import { history, type Position, play } from '../../rules/position.ts';
import { Grid, toMove, toVertex, type Vertex } from '../board/grid.ts';
import { areaKomi } from '../board/komi.ts';
import type { Ownership } from '../evaluator.ts';
import type { Goal } from './simulator.ts';
import { type Node, ROOT, type Tree } from './tree.ts';

/** The tree counts in single precision, which stops being exact soon after this. */
export const MOST_VISITS = 4_000_000;

/** What a search makes of a move, for the player who makes it. */
export interface Verdict {
  /** What the search plays for: mostly the chance of winning, from 0 to 1, and partly the margin. */
  readonly value: number;
  readonly winRate: number;
}

/** A move at the root. */
export interface Candidate extends Verdict {
  readonly move: Move;
  readonly visits: number;
  readonly prior: number;
}

export interface AnalyzedMove extends Candidate {
  /** The move, and the most visited answers that follow it. */
  readonly line: readonly Move[];
}

/** How another thread is to search the same tree: by playouts toward a goal, or else by the network. */
export interface Method {
  readonly goal?: Goal;
}

export interface SearchOptions {
  /** The most that the tree may grow to. */
  readonly nodes?: number;
  /** Keeps the tree in memory that other threads can work on. */
  readonly shared?: boolean;
  /** Has playouts throw the stones where the position's discs are in play. An evaluator always gets the dice. */
  readonly dice?: boolean;
}

/** A tree search. It is synchronous: the caller decides when to stop. */
export abstract class Search {
  abstract readonly tree: Tree;
  /** A unit of its work takes about as long as this many playouts. */
  abstract readonly cost: number;

  /**
   * Turns to a position, keeping what is known of it if it follows from the last one. With `only`, the
   * search chooses among those points, or the aims that can hit them, and passes only if none is playable.
   */
  abstract start(position: Position, only?: readonly Point[]): void;

  /** Does at least so many units of work, and returns how many. */
  abstract run(work: number): number;

  /** Searches a position for its worth in points, however lopsided the game is. */
  abstract appraise(position: Position, work: number): Appraisal;

  /** For the player to move. */
  abstract get winRate(): number;

  /** Over this thread's work since `start`. */
  abstract get ownership(): Ownership;

  abstract get method(): Method;

  protected abstract get started(): { readonly position: Position };

  protected abstract verdictOn(node: Node): Verdict;

  /** Keeps the search away from these moves until the next `start`, unless that would leave it only a pass. */
  avoid(moves: readonly Move[]): void {
    const { tree } = this;
    const { size } = this.started.position.board;
    const children = tree.children(ROOT);
    const isAvoided = (child: Node): boolean => moves.includes(toMove(size, tree.move(child)));
    if (children.every((child) => isAvoided(child) || tree.move(child) === Grid.None)) return;
    for (const child of children.filter(isAvoided)) tree.ban(child);
  }

  /** The moves at the root, best first. There is always one. With dice they are aims. */
  candidates(): Candidate[] {
    return this.ranked(ROOT).map((child) => this.candidateAt(child));
  }

  /** The candidates that have been visited, with more about each. */
  analysis(): AnalyzedMove[] {
    const { tree } = this;
    const visited = (node: Node): Node[] => this.ranked(node).filter((child) => tree.visits(child) > 0);
    return visited(ROOT).map((child) => {
      const line: Move[] = [];
      for (let node: Node | undefined = child; node !== undefined; [node] = visited(node))
        line.push(this.candidateAt(node).move);
      return { ...this.candidateAt(child), line };
    });
  }

  /** Simulations behind the current position, by all threads and earlier searches. */
  get visits(): number {
    return this.tree.visits(ROOT);
  }

  protected bestPlay(): Pick<Appraisal, 'best' | 'sequel'> {
    return { best: this.candidates()[0].move, sequel: this.analysis()[0]?.line.slice(1) ?? [] };
  }

  /** The most visited first, and of equals the likeliest. */
  protected ranked(node: Node): Node[] {
    const { tree } = this;
    return tree.children(node).sort((a, b) => tree.visits(b) - tree.visits(a));
  }

  /** The node for a later position of the game that is being searched, if the tree has it. */
  protected nodeReaching(position: Position): Node | undefined {
    const from = this.started.position;
    const [start, ...since] = history(position).slice(from.moveNumber);
    const isSameGame =
      since.length > 0 &&
      JSON.stringify(start.terms) === JSON.stringify(from.terms) &&
      sameStones(start.board, from.board);
    if (!isSameGame || areaKomi(position) !== areaKomi(from)) return undefined;
    let node: Node | undefined = ROOT;
    let toPlay = from.toPlay;
    for (const { last } of since) {
      if (node === undefined || last?.color !== toPlay) return undefined;
      const vertex = toVertex(position.board.size, last.move);
      node = this.tree.children(node).find((child) => this.tree.move(child) === vertex);
      toPlay = opponent(toPlay);
    }
    return toPlay === position.toPlay ? node : undefined;
  }

  /** Keeps just the subtree of a position, less unwanted moves and those that superko forbids. False if none is left. */
  protected reroot(
    known: Node | undefined,
    position: Position,
    isWanted = (_: Vertex): boolean => true,
  ): boolean {
    const { tree } = this;
    if (known !== undefined) tree.keepOnly(known);
    else tree.clear();
    for (const child of tree.children(ROOT)) {
      const vertex = tree.move(child);
      if (!isWanted(vertex) || !play(position, toMove(position.board.size, vertex)).ok) tree.ban(child);
    }
    return tree.children(ROOT).length > 0;
  }

  private candidateAt(node: Node): Candidate {
    const { tree } = this;
    const move = toMove(this.started.position.board.size, tree.move(node));
    return { move, visits: tree.visits(node), prior: tree.prior(node), ...this.verdictOn(node) };
  }
}
