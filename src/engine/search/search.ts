import { sameStones } from '../../rules/board.ts';
import { opponent } from '../../rules/color.ts';
import type { Move, Point } from '../../rules/point.ts';
import { history, type Position, play } from '../../rules/position.ts';
import { Grid, toMove, toVertex } from '../grid.ts';
import { areaKomi } from '../komi.ts';
import { loadPosition } from '../load.ts';
import type { Ownership } from '../ownership.ts';
import { Priors } from '../priors.ts';
import type { Random } from '../random.ts';
import { type Goal, PASS_PRIOR, Simulator } from './simulator.ts';
import { type Node, ROOT, Tree, treeBytes } from './tree.ts';

/** 64 MB. Memory is only touched as the tree grows. */
const DEFAULT_NODES = 2_000_000;
const MOST_ROOT_MOVES = 80;
/** A game is lopsided when one side wins less than this share of the simulations. */
const LOPSIDED = 0.15;
const PAR_MISSED = 1 / 3;

/** A move at the root and what the search makes of it. */
export interface Candidate {
  readonly move: Move;
  readonly visits: number;
  /** From 0 to 1 for the player to move: mostly the chance of winning, and partly the margin. */
  readonly value: number;
}

export interface SearchOptions {
  readonly nodes?: number;
  /** Keeps the tree in memory that other threads can work on. */
  readonly shared?: boolean;
}

/** Monte Carlo tree search with RAVE and priors. It is synchronous: the caller decides when to stop. */
export class Search {
  readonly tree: Tree;
  private readonly random: Random;
  private current: { readonly position: Position; readonly simulator: Simulator } | null = null;

  constructor(random: Random, { nodes = DEFAULT_NODES, shared = false }: SearchOptions = {}) {
    this.random = random;
    this.tree = new Tree(new (shared ? SharedArrayBuffer : ArrayBuffer)(treeBytes(nodes)));
  }

  /**
   * Turns to a position, keeping what is known of it if it follows from the last one. With `only`, the
   * search chooses among those points, and passes only if none of them is playable. For `par`, see `Goal`.
   */
  start(position: Position, only?: readonly Point[], par = 0): void {
    const { tree } = this;
    const known = only || par !== 0 ? undefined : this.nodeFor(position);
    const board = loadPosition(position);
    const isAllowed = (move: Move): boolean =>
      play(position, move).ok && (!only || only.some((point) => point === move));
    if (known !== undefined) tree.keepOnly(known);
    else tree.clear();
    for (const child of tree.children(ROOT))
      if (!isAllowed(toMove(board.size, tree.move(child)))) tree.ban(child);
    if (tree.children(ROOT).length === 0) {
      tree.clear();
      const priors = new Priors(board.size);
      const ranked = Array.from({ length: priors.rank(board, Grid.Limit) }, (_, place) => place)
        .filter((place) => isAllowed(toMove(board.size, priors.moves[place])))
        .slice(0, MOST_ROOT_MOVES);
      const total = ranked.reduce((sum, place) => sum + priors.chances[place], 0);
      const moves = [...ranked.map((place) => priors.moves[place]), Grid.None];
      const chances = [...ranked.map((place) => priors.chances[place] / total), PASS_PRIOR];
      tree.expand(ROOT, moves, chances, only && ranked.length > 0 ? ranked.length : moves.length);
    }
    this.current = {
      position,
      simulator: new Simulator(tree, board, { komi: areaKomi(position), par }, this.random),
    };
  }

  run(simulations: number): void {
    const { simulator } = this.started;
    for (let done = 0; done < simulations; done++) simulator.simulate();
  }

  /** The moves at the root, best first. There is always one. */
  candidates(): Candidate[] {
    const { tree } = this;
    const { size } = this.started.position.board;
    return tree
      .children(ROOT)
      .map((child) => ({
        move: toMove(size, tree.move(child)),
        visits: tree.visits(child),
        value: tree.meanReward(child),
      }))
      .sort((a, b) => b.visits - a.visits);
  }

  /**
   * The par to search with next: 0 in a close game, and otherwise a margin that the leader beats in two
   * simulations out of three. Where every move wins or every move loses, a search would play anything.
   */
  fairPar(): number {
    const { simulator } = this.started;
    if (simulator.marginQuantile(LOPSIDED) > 0) return simulator.marginQuantile(PAR_MISSED) - 0.5;
    return simulator.marginQuantile(1 - LOPSIDED) < 0 ? simulator.marginQuantile(1 - PAR_MISSED) + 0.5 : 0;
  }

  get goal(): Goal {
    return this.started.simulator.goal;
  }

  /** Simulations behind the current position, by all threads and earlier searches. */
  get visits(): number {
    return this.tree.visits(ROOT);
  }

  /** For the player to move, over this thread's simulations since `start`. */
  get winRate(): number {
    return this.started.simulator.winRate;
  }

  /** Over this thread's simulations since `start`. */
  get ownership(): Ownership {
    return this.started.simulator.ownership;
  }

  private get started(): NonNullable<Search['current']> {
    if (!this.current) throw new Error('The search has no position yet');
    return this.current;
  }

  private nodeFor(position: Position): Node | undefined {
    if (this.current?.simulator.goal.par !== 0) return undefined;
    const from = this.current.position;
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
}
