// The one place where judgement is asked for. Bots, the referee and the coach are handed an `Analysis`, and
// do not know which evaluator is behind it. Every answer is seeded and has a budget of work, so it repeats.
import type { Appraisal } from '../../rules/appraisal.ts';
import type { Board } from '../../rules/board.ts';
import type { Color } from '../../rules/color.ts';
import { allPoints, type Move, type Point, type Size } from '../../rules/point.ts';
import { asPlainGo, force, type Position } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import { Dice } from '../board/dice.ts';
import { toVertex } from '../board/grid.ts';
import { areaKomi } from '../board/komi.ts';
import { loadBoard, loadPosition } from '../board/load.ts';
import type { Evaluation, Evaluator, Ownership } from '../evaluator.ts';
import type { Futures } from '../futures.ts';
import { PlayoutEvaluator } from '../playout/evaluator.ts';
import { Random } from '../random.ts';
import type { Steps } from '../steps.ts';
import { PlayoutSearch } from './playout-search.ts';
import { PuctSearch } from './puct-search.ts';
import type { Search, SearchOptions } from './search.ts';

/** Makes an evaluator for a board, or gives null to leave that board to playouts. */
export type Evaluators = (size: Size, random: Random) => Evaluator | null;

export interface Effort {
  /** In playouts. An evaluator that takes longer is asked less often. */
  readonly work: number;
  /** Another seed gives an independent opinion. */
  readonly seed?: number;
}

/** The work between two chances to give up. */
const SLICE = 100;
/** A tree needs so many nodes for each playout's worth of work, and some to spare. */
const NODES = { perPlayout: 10, spare: 12_000 };
const ANSWERS_KEPT = 32;
const PLAYOUTS_A_VISIT = 60;

export class Analysis {
  private readonly evaluators: Evaluators;
  private readonly answers = new Map<string, unknown>();

  /** With no `evaluators`, it judges by playouts. */
  constructor(evaluators: Evaluators = () => null) {
    this.evaluators = evaluators;
  }

  /** The work that one visit of a search takes. */
  costOfVisit(size: Size): number {
    return this.evaluators(size, new Random(0))?.cost ?? 1;
  }

  /** The work of a search that judges about as well as so many visits to the network. */
  workFor(visits: number, size: Size): number {
    return Math.ceil(visits * (this.hasEvaluatorFor(size) ? this.costOfVisit(size) : PLAYOUTS_A_VISIT));
  }

  /** False where it falls back on playouts. */
  hasEvaluatorFor(size: Size): boolean {
    return this.evaluators(size, new Random(0)) !== null;
  }

  evaluatorFor(size: Size, random: Random): Evaluator {
    return this.evaluators(size, random) ?? new PlayoutEvaluator(size, random);
  }

  /** A tree search for a caller that keeps its own time. Playouts have a search that learns from all their moves. */
  searchFor(size: Size, random: Random, options: SearchOptions = {}): Search {
    const evaluator = this.evaluators(size, random);
    return evaluator ? new PuctSearch(evaluator, options) : new PlayoutSearch(random, options);
  }

  /** One evaluation, with no search and no dice. */
  glance(position: Position): Evaluation {
    const evaluator = this.evaluatorFor(position.board.size, new Random(0));
    return evaluator.evaluate(loadPosition(position), areaKomi(position), new Dice());
  }

  /** How likely a strong player is to choose each sensible point, likeliest first. */
  chances(position: Position): Map<Point, number> {
    const { priors } = this.glance(position);
    const { size } = position.board;
    const all = allPoints(size).map((point) => [point, priors[toVertex(size, point)]] as const);
    return new Map(all.filter(([, chance]) => chance > 0).sort((a, b) => b[1] - a[1]));
  }

  /** Who ends up with each point if `first` moves first, without a search. */
  *ownership(stones: Board, first: Color, { work, seed = 0 }: Effort): Steps<Ownership> {
    const evaluator = this.evaluatorFor(stones.size, new Random(seed));
    const [board, dice] = [loadBoard(stones, first), new Dice()];
    const looks = Math.min(Math.ceil(work / evaluator.cost), evaluator.opinions);
    const mean = new Float32Array(stones.cells.length);
    for (let look = 0; look < looks; look++) {
      const { ownership } = evaluator.evaluate(board, 0, dice);
      for (let point = 0; point < mean.length; point++) mean[point] += ownership[point] / looks;
      yield;
    }
    return mean;
  }

  /** The same, with each colour to move first. */
  *futures(stones: Board, effort: Effort): Steps<Futures> {
    return {
      black: yield* this.ownership(stones, 'black', effort),
      white: yield* this.ownership(stones, 'white', effort),
    };
  }

  /** A finished search of a position, with its dice. For `only`, see `Search.start`. */
  *search(position: Position, { work, seed = 0 }: Effort, only?: readonly Point[]): Steps<Search> {
    const search = this.searchFor(position.board.size, new Random(seed), {
      nodes: nodesFor(work),
      dice: true,
    });
    search.start(position, only);
    for (let done = 0; done < work; ) {
      done += search.cost * search.run(Math.ceil(Math.min(SLICE, work - done) / search.cost));
      yield;
    }
    return search;
  }

  /** What a position is worth in points. Any variant is appraised as ordinary Go. */
  appraise(position: Position, { work, seed = 0 }: Effort): Appraisal {
    const search = this.searchFor(position.board.size, new Random(seed), { nodes: nodesFor(work) });
    return search.appraise(asPlainGo(position), work / search.cost);
  }

  /** The appraisal after a move on an empty point, or a pass. */
  appraiseAfter(position: Position, move: Move, effort: Effort): Appraisal {
    return this.appraise(unwrap(force(position, move)), effort);
  }

  /** The end of a game asks about one board several times: to pass, to count, to call. This answers once. */
  *remembered<T>(question: string, { size, cells }: Board, answer: Steps<T>): Steps<T> {
    const { answers } = this;
    const key = `${question} ${size.width} ${cells}`;
    if (!answers.has(key)) answers.set(key, yield* answer);
    if (answers.size > ANSWERS_KEPT) answers.delete([...answers.keys()][0]);
    return answers.get(key) as T;
  }
}

function nodesFor(playouts: number): number {
  return Math.ceil(NODES.perPlayout * playouts + NODES.spare);
}
