import type { Move } from '../../rules/point.ts';
import type { Position } from '../../rules/position.ts';
import type { Allowance } from '../allowance.ts';
import type { FastBoard } from '../board/fast-board.ts';
import { Grid, toMove, toPoint, type Vertex } from '../board/grid.ts';
import { loadPosition } from '../board/load.ts';
import type { Evaluator, Ownership } from '../evaluator.ts';
import type { Steps } from '../steps.ts';
import { Spot } from './local-graph.ts';
import { LocalJudge } from './local-judge.ts';
import type { Stakes } from './stakes.ts';

/** How strongly a prior draws visits. A first move that works often looks poor until it has been read far. */
const EXPLORATION = { first: 1.1, later: 0.55 };
/** After the first move. */
const MOST_MOVES = 32;
/** About 40 MB. */
const MOST_SPOTS = 40_000;
const DEEPEST = 100;
/** The work of a walk that meets no new position, in evaluations. */
const IDLE_WALK = 0.05;
const BATCH = 8;

/** The best guess in a local fight: a search that plays for its stakes and nothing else. */
export class LocalSearch {
  private readonly judge: LocalJudge;
  private readonly cost: number;
  private readonly area: readonly Vertex[];
  /** By depth. */
  private readonly boards: FastBoard[];
  private readonly spots = new Map<string, Spot>();
  private readonly root: Spot;

  /** `mayStartWith` is for the full rules, where the search knows only simple ko. It passes first only if it has no move. */
  constructor(position: Position, stakes: Stakes, evaluator: Evaluator, mayStartWith = (_: Move) => true) {
    const board = loadPosition(position);
    this.judge = new LocalJudge(evaluator, position, stakes);
    this.cost = evaluator.cost;
    this.area = stakes.area.map((point) => board.vertices[point]);
    this.boards = [board];
    const { value, priors } = this.judge.judge(board);
    const moves = this.legalOn(board).filter((vertex) => mayStartWith(toPoint(board.size, vertex)));
    this.root = new Spot(value, moves.length > 0 ? moves : [Grid.None], priors);
  }

  /** The first moves, best first. */
  get moves(): Move[] {
    const { bestLinks, moves } = this.root;
    return this.named([...bestLinks.map(({ move }) => move), ...moves.subarray(bestLinks.length)]);
  }

  /** The most searched line. */
  get line(): readonly Move[] {
    const steps = new Map<Spot, Vertex>();
    for (let spot = this.root; spot.links.length > 0 && !steps.has(spot); ) {
      const [{ move, to }] = spot.bestLinks;
      steps.set(spot, move);
      spot = to;
    }
    return steps.size > 0 ? this.named([...steps.values()]) : this.moves.slice(0, 1);
  }

  /** The mean over all positions that it has seen, after poor moves too. */
  get ownership(): Ownership {
    return this.judge.ownership;
  }

  /** Stops early if its memory is full. */
  *run(allowance: Allowance): Steps<void> {
    const { spots } = this;
    while (spots.size < MOST_SPOTS) {
      const known = spots.size;
      for (let walks = 0; walks < BATCH; walks++) this.walk(this.root, 0);
      allowance.spend(this.cost * Math.max(spots.size - known, BATCH * IDLE_WALK));
      yield;
      if (!allowance.isLeft) return;
    }
  }

  private walk(spot: Spot, depth: number): void {
    const { boards } = this;
    spot.visits++;
    if (spot.moves.length === 0 || spot.isOnLine || depth === DEEPEST) return;
    const place = spot.select(depth === 0 ? EXPLORATION.first : EXPLORATION.later);
    const move = spot.moves[place];
    boards[depth + 1] ??= boards[0].clone();
    boards[depth + 1].copyFrom(boards[depth]).play(move);
    spot.links[place] ??= { move, to: this.spotOf(boards[depth + 1]), visits: 0 };
    const link = spot.links[place];
    spot.isOnLine = true;
    // What other lines have found there is taken over, before anything new is read.
    if (link.visits >= link.to.visits) this.walk(link.to, depth + 1);
    spot.isOnLine = false;
    link.visits++;
    spot.settle();
  }

  private spotOf(board: FastBoard): Spot {
    const { vertices, cells, toPlay, ko, passes } = board;
    const key = String.fromCharCode(toPlay, ko, passes, ...vertices.map((vertex) => cells[vertex]));
    const known = this.spots.get(key);
    if (known) return known;
    const { value, priors } = this.judge.judge(board);
    const spot = new Spot(value, passes < 2 ? [...this.legalOn(board), Grid.None] : [], priors, MOST_MOVES);
    this.spots.set(key, spot);
    return spot;
  }

  private legalOn(board: FastBoard): Vertex[] {
    return this.area.filter((vertex) => board.isLegal(vertex, board.toPlay));
  }

  private named(vertices: readonly Vertex[]): Move[] {
    return vertices.map((vertex) => toMove(this.boards[0].size, vertex));
  }
}
