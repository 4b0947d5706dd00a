import { type Appraisal, seenBy } from '../../rules/appraisal.ts';
import { discsInPlay } from '../../rules/frisbee.ts';
import type { Move, Point } from '../../rules/point.ts';
import { type Position, play } from '../../rules/position.ts';
import { Cell, Grid, toPoint, toVertex, type Vertex } from '../board/grid.ts';
import { areaKomi } from '../board/komi.ts';
import { loadDice, loadPosition } from '../board/load.ts';
import type { Evaluator, Outlook, Ownership } from '../evaluator.ts';
import { safeAreas } from '../tactics/benson.ts';
import { PuctTree } from './puct-tree.ts';
import { PuctWalker } from './puct-walker.ts';
import { type Method, Search, type SearchOptions, type Verdict } from './search.ts';
import { type Node, ROOT, treeBytes } from './tree.ts';

/** 16 MB, for some 25,000 evaluations. Memory is only touched as the tree grows. */
const DEFAULT_NODES = 500_000;

export function walkerFor(tree: PuctTree, position: Position, evaluator: Evaluator): PuctWalker {
  const scene = { board: loadPosition(position), dice: loadDice(position) };
  return new PuctWalker(tree, scene, areaKomi(position), evaluator);
}

/** Tree search on an evaluator, for boards of that evaluator's size. A unit of its work is an evaluation. */
export class PuctSearch extends Search {
  readonly tree: PuctTree;
  readonly cost: number;
  private readonly evaluator: Evaluator;
  private current: {
    readonly position: Position;
    readonly walker: PuctWalker;
    readonly isKept: boolean;
  } | null = null;

  constructor(evaluator: Evaluator, { nodes = DEFAULT_NODES, shared = false }: SearchOptions = {}) {
    super();
    this.evaluator = evaluator;
    this.cost = evaluator.cost;
    this.tree = new PuctTree(new (shared ? SharedArrayBuffer : ArrayBuffer)(treeBytes(nodes)));
  }

  /** It takes one evaluation, after which the candidates are in the order of their priors. */
  start(position: Position, only?: readonly Point[]): void {
    const { size } = position.board;
    const mayReuse = this.current && !only && !discsInPlay(this.current.position);
    // No stone changes an area that is safe for ever, though the evaluator's noise may say so.
    const safe = safeAreas(loadPosition(position));
    const isWanted = (vertex: Vertex): boolean =>
      only ? vertex !== Grid.None && only.includes(toPoint(size, vertex)) : safe[vertex] === Cell.Empty;
    const isKept = this.reroot(mayReuse ? this.nodeReaching(position) : undefined, position, isWanted);
    const walker = walkerFor(this.tree, position, this.evaluator);
    this.current = { position, walker, isKept };
    if (isKept) walker.glance();
    else walker.plant(isWanted, (vertex) => play(position, toPoint(size, vertex)).ok);
  }

  /** A tree that was kept has only the likeliest moves, which may all be unwanted. So it is planted afresh. */
  override avoid(moves: readonly Move[]): void {
    const { position, isKept } = this.started;
    if (isKept && moves.length > 0) this.start(position);
    super.avoid(moves);
  }

  /** With `move`, which must be a candidate, all the work goes to that one. */
  run(evaluations: number, move?: Move): number {
    const { walker } = this.started;
    const child = move === undefined ? undefined : this.childFor(move);
    const before = walker.evaluations;
    while (walker.evaluations < before + evaluations) walker.walk(child);
    return walker.evaluations - before;
  }

  appraise(position: Position, evaluations: number): Appraisal {
    const { terms, toPlay } = position;
    this.start(position);
    // A search for the win tells moves apart best in an even game.
    const shift = Math.round(seenBy(toPlay, -this.tree.margin(ROOT)));
    if (shift !== 0) this.start({ ...position, terms: { ...terms, komi: terms.komi + shift } });
    this.run(evaluations);
    const play = this.bestPlay();
    const margin = shift + seenBy(toPlay, this.outlookAfter(play.best).margin);
    return { margin, ...play, ownership: Array.from(this.ownership) };
  }

  /** For the player to move, after a candidate. */
  outlookAfter(move: Move): Outlook {
    const child = this.childFor(move);
    return { winRate: this.tree.winRate(child), margin: this.tree.margin(child) };
  }

  get winRate(): number {
    return 1 - this.tree.winRate(ROOT);
  }

  get ownership(): Ownership {
    return this.started.walker.ownership;
  }

  get method(): Method {
    return {};
  }

  protected get started(): NonNullable<PuctSearch['current']> {
    if (!this.current) throw new Error('The search has no position yet');
    return this.current;
  }

  protected override ranked(node: Node): Node[] {
    const { tree } = this;
    const { breadth, perPoint } = this.started.walker;
    if (!breadth || node !== ROOT) return super.ranked(node);
    const merit = (aim: Node): number =>
      tree.visits(aim) > 0
        ? tree.value(aim, perPoint) + breadth.trust * tree.spread(ROOT) * Math.log(tree.visits(aim))
        : -Number.MAX_VALUE;
    return tree.children(node).sort((a, b) => merit(b) - merit(a));
  }

  protected verdictOn(node: Node): Verdict {
    return { value: this.tree.value(node, this.started.walker.perPoint), winRate: this.tree.winRate(node) };
  }

  private childFor(move: Move): Node {
    const vertex = toVertex(this.started.position.board.size, move);
    const child = this.tree.children(ROOT).find((node) => this.tree.move(node) === vertex);
    if (child === undefined) throw new Error(`${move} is no candidate`);
    return child;
  }
}
