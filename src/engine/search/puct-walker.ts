import { Dice } from '../board/dice.ts';
import { Grid, type Vertex } from '../board/grid.ts';
import type { Evaluation, Evaluator, Outlook, Ownership } from '../evaluator.ts';
import { type Breadth, breadthFor } from './breadth.ts';
import { PuctThrows, type Scene } from './puct-throws.ts';
import { type PuctTree, pointValue } from './puct-tree.ts';
import { type Node, ROOT } from './tree.ts';

/** The moves that a node below the root gets, besides a pass. */
const CHILDREN = { most: 32, leastPrior: 0.0005, mostAims: 16 };
/** Added to every prior, so that moves which were all thought hopeless can still be told apart by searching. */
const LEAST_CHANCE = 0.0001;
/** The tree knows only simple ko, so a longer cycle is cut off here. */
const DEEPEST = 100;

/** One thread's share of a PUCT search: it walks down the tree, has the leaf evaluated, and records the result. */
export class PuctWalker {
  /** How often it has asked the evaluator. */
  evaluations = 0;
  readonly perPoint: number;
  /** Only where the root's stone is thrown. */
  readonly breadth: Breadth | undefined;
  private readonly tree: PuctTree;
  private readonly evaluator: Evaluator;
  private readonly komi: number;
  private readonly throws: PuctThrows;
  /** By depth. */
  private readonly scenes: Scene[];
  private readonly owners: Float32Array;

  constructor(tree: PuctTree, root: Scene, komi: number, evaluator: Evaluator) {
    this.tree = tree;
    this.evaluator = evaluator;
    this.komi = komi;
    this.throws = new PuctThrows(tree);
    this.scenes = [root];
    this.owners = new Float32Array(root.board.vertices.length);
    this.breadth = root.dice.inPlay() ? breadthFor(root.dice) : undefined;
    this.perPoint = pointValue(root.board.vertices.length) * (this.breadth?.greed ?? 1);
  }

  /** The mean over all that it has evaluated. */
  get ownership(): Ownership {
    return this.owners.map((total) => total / Math.max(1, this.evaluations));
  }

  /**
   * Clears the tree, evaluates its root, and gives it every move that `isWanted`. `isAllowed` is for the full rules,
   * where the rest of the tree knows only simple ko. The root can pass if that is wanted, or if it has no move.
   */
  plant(isWanted: (vertex: Vertex) => boolean, isAllowed: (vertex: Vertex) => boolean): void {
    const { board, dice } = this.scenes[0];
    const isLegal = (vertex: Vertex): boolean => board.isLegal(vertex, board.toPlay) && isAllowed(vertex);
    this.tree.clear();
    const { priors } = this.evaluate(ROOT, 0);
    const moves = [...board.vertices].filter((vertex) => isWanted(vertex) && isLegal(vertex));
    const passes = isWanted(Grid.None) || moves.length === 0;
    this.expand(ROOT, { board, dice }, priors, passes ? [...moves, Grid.None] : moves, isLegal);
  }

  /** Looks at the root once more, for a tree that was kept, so that `ownership` is never blank. */
  glance(): void {
    this.ask(0);
  }

  /** One visit from the root, through this child of it if one is given. */
  walk(child?: Node): void {
    this.visit(ROOT, 0, child);
  }

  /** Returns the result that it recorded at the node. */
  private visit(node: Node, depth: number, forced?: Node): Outlook {
    const { tree, throws } = this;
    const scene = this.scenes[depth];
    if (!tree.isExpanded(node)) return this.grow(node, depth);
    const child = forced ?? tree.select(node, this.perPoint, this.breadthAt(node)?.doubt);
    tree.enter(child);
    let result: Outlook;
    if (scene.dice.inPlay()) {
      for (const landing of throws.due(throws.landings(node, child, scene))) this.descend(landing, depth);
      throws.settle(node, child, scene, this.perPoint);
      result = { winRate: tree.winRate(node), margin: tree.margin(node) };
    } else {
      result = turned(this.descend(child, depth));
      tree.record(node, result.winRate, result.margin);
    }
    tree.leave(child);
    return result;
  }

  private descend(child: Node, depth: number): Outlook {
    const { scenes } = this;
    scenes[depth + 1] ??= { board: scenes[0].board.clone(), dice: new Dice() };
    const { board, dice } = scenes[depth + 1];
    dice.state.set(scenes[depth].dice.state);
    dice.play(board.copyFrom(scenes[depth].board), this.tree.move(child));
    return this.visit(child, depth + 1);
  }

  private grow(node: Node, depth: number): Outlook {
    const scene = this.scenes[depth];
    const { board } = scene;
    const evaluation = this.evaluate(node, depth);
    if (board.passes < 2 && depth < DEEPEST && this.tree.claim(node)) {
      const { priors } = evaluation;
      const likely = likeliestFirst(
        [...board.vertices.filter((vertex) => priors[vertex] > CHILDREN.leastPrior)],
        priors,
      );
      const moves = [...likely.slice(0, CHILDREN.most), Grid.None];
      this.expand(node, scene, priors, moves, (vertex) => board.isLegal(vertex, board.toPlay));
    }
    return turned(evaluation);
  }

  private expand(
    node: Node,
    { board, dice }: Scene,
    priors: Float32Array,
    moves: Vertex[],
    isLegal: (vertex: Vertex) => boolean,
  ): void {
    const total = moves.reduce((sum, move) => sum + priors[move], LEAST_CHANCE * moves.length);
    const chances = (some: readonly Vertex[]): number[] =>
      some.map((move) => (priors[move] + LEAST_CHANCE) / total);
    if (dice.inPlay()) {
      const { aims } = this.throws;
      const targets = moves.filter((move) => move !== Grid.None);
      const passPrior = targets.length < moves.length ? priors[Grid.None] / total : null;
      const flattening = this.breadthAt(node)?.flattening;
      aims.weigh(board, dice.drift(board.toPlay), targets, chances(targets), targets.length, flattening);
      aims.expand(node, node === ROOT ? Grid.Limit : CHILDREN.mostAims, passPrior, isLegal);
    } else {
      likeliestFirst(moves, priors);
      this.tree.expand(node, moves, chances(moves), moves.length);
    }
  }

  private breadthAt(node: Node): Breadth | undefined {
    return node === ROOT ? this.breadth : undefined;
  }

  private evaluate(node: Node, depth: number): Evaluation {
    const evaluation = this.ask(depth);
    this.tree.record(node, 1 - evaluation.winRate, -evaluation.margin);
    return evaluation;
  }

  private ask(depth: number): Evaluation {
    const { owners } = this;
    const { board, dice } = this.scenes[depth];
    const evaluation = this.evaluator.evaluate(board, this.komi, dice);
    this.evaluations++;
    for (let point = 0; point < owners.length; point++) owners[point] += evaluation.ownership[point];
    return evaluation;
  }
}

function turned({ winRate, margin }: Outlook): Outlook {
  return { winRate: 1 - winRate, margin: -margin };
}

function likeliestFirst(moves: Vertex[], priors: Float32Array): Vertex[] {
  return moves.sort((a, b) => priors[b] - priors[a]);
}
