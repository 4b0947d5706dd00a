import type { Appraisal } from '../../rules/appraisal.ts';
import { discsInPlay } from '../../rules/frisbee.ts';
import type { Point } from '../../rules/point.ts';
import type { Position } from '../../rules/position.ts';
import { areaKomi } from '../board/komi.ts';
import { loadDice, loadPosition } from '../board/load.ts';
import type { Ownership } from '../evaluator.ts';
import type { Random } from '../random.ts';
import { RaveTree } from './rave-tree.ts';
import { plantRoot } from './root.ts';
import { type Method, Search, type SearchOptions, type Verdict } from './search.ts';
import { type Goal, Simulator, winRateOf } from './simulator.ts';
import { type Node, treeBytes } from './tree.ts';

/** 64 MB. Memory is only touched as the tree grows. */
const DEFAULT_NODES = 2_000_000;
/** A game is lopsided when one side wins less than this share of the simulations. Dice make a margin less safe. */
const LOPSIDED = { plain: 0.15, withDice: 0.03 };
/** The least win rate that gives a search with dice something to steer by. */
const SLIM_CHANCE = 0.002;
const PAR_MISSED = 1 / 3;
/**
 * The parts of an appraisal. The first finds the komi that makes the game even, as a search for the win would
 * play anything in a lopsided one. Only the last is counted, since by then the tree has found the good moves.
 */
const SHARES = { sizingUp: 0.15, warmingUp: 0.3, counted: 0.55 };

/** Monte Carlo tree search with RAVE and priors. A unit of its work is a playout. */
export class PlayoutSearch extends Search {
  readonly tree: RaveTree;
  readonly cost = 1;
  private readonly random: Random;
  private readonly rollsDice: boolean;
  private current: { readonly position: Position; readonly simulator: Simulator } | null = null;

  constructor(random: Random, { nodes = DEFAULT_NODES, shared = false, dice = false }: SearchOptions = {}) {
    super();
    this.rollsDice = dice;
    this.random = random;
    this.tree = new RaveTree(new (shared ? SharedArrayBuffer : ArrayBuffer)(treeBytes(nodes)));
  }

  /** For `par`, see `Goal`. */
  start(position: Position, only?: readonly Point[], par = 0): void {
    const { tree } = this;
    const dice = this.rollsDice && discsInPlay(position) ? loadDice(position) : undefined;
    const known = only || dice || par !== 0 ? undefined : this.nodeFor(position);
    const board = loadPosition(position);
    if (!this.reroot(known, position)) plantRoot(tree, position, { only, dice });
    const goal = { komi: areaKomi(position), par, dice: dice?.state };
    this.current = { position, simulator: new Simulator(tree, board, goal, this.random) };
  }

  run(simulations: number): number {
    const { simulator } = this.started;
    for (let done = 0; done < simulations; done++) simulator.simulate();
    return simulations;
  }

  appraise(position: Position, playouts: number): Appraisal {
    const marginIn = (ownership: readonly number[]): number =>
      ownership.reduce((sum, owner) => sum + owner) - areaKomi(position);
    const run = (share: number): number[] => {
      this.run(Math.ceil(share * playouts));
      return Array.from(this.ownership);
    };
    this.start(position);
    const komi = position.terms.komi + Math.round(marginIn(run(SHARES.sizingUp)));
    this.start({ ...position, terms: { ...position.terms, komi } });
    const early = run(SHARES.warmingUp);
    const ownership = run(SHARES.counted).map(
      (overall, point) => overall + ((overall - early[point]) * SHARES.warmingUp) / SHARES.counted,
    );
    return { margin: marginIn(ownership), ...this.bestPlay(), ownership };
  }

  /**
   * The par to search with next: 0 in a close game, and otherwise a margin that the leader beats in two
   * simulations out of three. Where every move wins or every move loses, a search would play anything.
   * With dice the trailing player has no par while a slim chance is left: playing for points would give it up.
   */
  fairPar(): number {
    const { simulator } = this.started;
    const { goal, winRate } = simulator;
    if (goal.dice && winRate >= SLIM_CHANCE && winRate < 0.5) return 0;
    const lopsided = goal.dice ? LOPSIDED.withDice : LOPSIDED.plain;
    if (simulator.marginQuantile(lopsided) > 0) return simulator.marginQuantile(PAR_MISSED) - 0.5;
    return simulator.marginQuantile(1 - lopsided) < 0 ? simulator.marginQuantile(1 - PAR_MISSED) + 0.5 : 0;
  }

  get goal(): Goal {
    return this.started.simulator.goal;
  }

  get winRate(): number {
    return this.started.simulator.winRate;
  }

  get ownership(): Ownership {
    return this.started.simulator.ownership;
  }

  get method(): Method {
    return { goal: this.goal };
  }

  protected get started(): NonNullable<PlayoutSearch['current']> {
    if (!this.current) throw new Error('The search has no position yet');
    return this.current;
  }

  protected verdictOn(node: Node): Verdict {
    const value = this.tree.meanReward(node);
    return { value, winRate: winRateOf(value) };
  }

  private nodeFor(position: Position): Node | undefined {
    if (this.current?.simulator.goal.par !== 0 || this.goal.dice) return undefined;
    return this.nodeReaching(position);
  }
}
