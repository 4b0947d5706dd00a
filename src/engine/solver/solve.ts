// Solves a problem. A way in: `window.ts` cuts it out of the board, `local-search.ts` guesses, `open-fights.ts`
// finds what it is about, and `fight-reading.ts` has `tactics/` prove that.
import type { Board } from '../../rules/board.ts';
import { byColor, type Color, opponent } from '../../rules/color.ts';
import type { Move, Point } from '../../rules/point.ts';
import { koPoint, type Position, play, startPosition, termsFor, withTurn } from '../../rules/position.ts';
import { DEFAULT_SECONDS, type Fate, type Solution } from '../../rules/solution.ts';
import { Allowance, type Limits } from '../allowance.ts';
import { loadBoard } from '../board/load.ts';
import type { Evaluator } from '../evaluator.ts';
import { hold } from '../futures.ts';
import { Random } from '../random.ts';
import type { Analysis } from '../search/analysis.ts';
import type { Steps } from '../steps.ts';
import { type Fight, fightFor } from '../tactics/bounds.ts';
import { chaseOf, facesOpenGround, OPEN_GROUND } from '../tactics/chase.ts';
import { FightReading, type Proven } from './fight-reading.ts';
import { LocalSearch } from './local-search.ts';
import { openFights } from './open-fights.ts';
import { stakesOfFight, stakesOfProblem } from './stakes.ts';
import { Window } from './window.ts';

export interface SolveOptions extends Limits {
  /** A stone of the group to read. Without it, the solver looks for the group that the problem is about. */
  readonly target?: Point;
  /** Whether it goes on after the proof, to read the other first moves. Default: yes. */
  readonly readsEveryTry?: boolean;
}

/** Guessing and proving take turns, each with a share of what is left. A better guess draws better bounds. */
const ROUNDS = [
  { guess: 0.06, threat: 0.03, proof: 0.12 },
  { guess: 0.3, threat: 0.08, proof: 0.45 },
];
/** An open fight for eyes over more empty points than this is not proven in seconds, so its time goes to the guess. */
const LARGEST_AREA = 24;
const GLANCE = { work: 40 };
/** A guess names a fate if the stones are held this firmly. */
const LIKELY = 0.3;
const LONGEST_GUESS = 7;

/** Throws a `RangeError` unless the board has a stone, and `target` too. */
export function* solving(position: Position, analysis: Analysis, options: SolveOptions): Steps<Solution> {
  if (position.stoneCount === 0) throw new RangeError('There is no problem on an empty board');
  if (options.target !== undefined && !position.board.cells[options.target])
    throw new RangeError(`The target, point ${options.target}, has no stone`);
  const { work, seconds = work === undefined ? DEFAULT_SECONDS : undefined, now } = options;
  const allowance = new Allowance({ work, seconds, now });
  // A ladder has to run to the real edge.
  const mayRun = options.target !== undefined && facesOpenGround(position.board, options.target);
  const window = new Window(position.board, mayRun);
  const problem = new Problem(position, window, analysis);
  const target = options.target === undefined ? undefined : window.fromWhole(options.target);
  return window.restore(yield* problem.solve(allowance, target, options.readsEveryTry ?? true));
}

/** All its points are those of the window. */
class Problem {
  private readonly window: Window;
  private readonly position: Position;
  private readonly analysis: Analysis;
  private readonly evaluator: Evaluator;
  private readonly ko: Point | null;
  private readonly isLegal: (move: Move) => boolean;

  constructor(whole: Position, window: Window, analysis: Analysis) {
    const ko = koPoint(whole);
    this.window = window;
    this.position = startPosition(termsFor(window.board.size), window.board, whole.toPlay);
    this.analysis = analysis;
    this.evaluator = analysis.evaluatorFor(window.board.size, new Random(1));
    this.ko = ko === null ? null : window.fromWhole(ko);
    this.isLegal = (move) => play(whole, window.toWhole(move)).ok;
  }

  *solve(allowance: Allowance, target: Point | undefined, readsEveryTry: boolean): Steps<Solution> {
    const { position, window, evaluator } = this;
    const { board, toPlay } = position;
    const stakes =
      target === undefined
        ? stakesOfProblem(window)
        : stakesOfFight(board, fightFor(board, target, yield* this.analysis.futures(board, GLANCE)));
    const guess = new LocalSearch(position, stakes, evaluator, this.isLegal);
    const threat = new LocalSearch(withTurn(position, opponent(toPlay)), stakes, evaluator);
    const fightsNow = (): Fight[] => {
      const futures = byColor((first) => (first === toPlay ? guess : threat).ownership);
      return target === undefined ? openFights(board, futures) : [fightFor(board, target, futures)];
    };

    for (const round of ROUNDS) {
      yield* guess.run(allowance.part(round.guess));
      yield* threat.run(allowance.part(round.threat));
      const fights = withChase(board, fightsNow(), target).filter(
        (fight) => target !== undefined || maySettleTheProblem(fight, toPlay),
      );
      const reading = allowance.part(round.proof);
      for (const [index, fight] of fights.entries()) {
        const fast = loadBoard(board, toPlay);
        if (this.ko !== null) fast.ko = fast.vertices[this.ko];
        const moves = [...new Set([...guess.moves, ...fight.area])].filter(this.isLegal);
        const share = reading.part(index === fights.length - 1 ? 1 : 0.6);
        const read = new FightReading(fast, fight, evaluator);
        const proof = yield* read.prove(moves, share);
        if (!proof || !isCredible(proof, fight, guess)) continue;
        if (target !== undefined || isTheProblem(proof, fight, guess.moves[0]))
          return yield* read.solution(proof, moves, allowance, readsEveryTry);
      }
    }
    yield* guess.run(allowance);
    return this.guessed(guess, fightsNow()[0]);
  }

  private guessed({ moves: [move], line, ownership }: LocalSearch, fight: Fight | undefined): Solution {
    const held = fight ? hold(ownership, fight.stones, fight.color) : 0;
    const fate: Fate | null = Math.abs(held) < LIKELY ? null : held > 0 ? 'alive' : 'dead';
    const end = line.indexOf('pass');
    return {
      toPlay: this.position.toPlay,
      group: fight ? { color: fight.color, stones: fight.stones } : null,
      move,
      fate,
      proven: false,
      line: line.slice(0, Math.min(LONGEST_GUESS, end < 0 ? line.length : end)),
      area: [],
      tries: [],
    };
  }
}

/** Stones in the open are caught, or get away, long before eyes come into it. */
function withChase(board: Board, fights: readonly Fight[], target: Point | undefined): readonly Fight[] {
  const [first] = fights;
  const mayRun = target !== undefined && facesOpenGround(board, target);
  const chase = (mayRun || first?.area.length > OPEN_GROUND) && chaseOf(board, target ?? first.stones[0]);
  if (mayRun) return chase ? [chase] : [];
  if (!chase) return fights;
  return target === undefined ? [...fights, chase] : [chase, ...fights];
}

/** A chase does so only for the chaser. Many moves get away from one, and the problem is which of them gains most. */
function maySettleTheProblem({ enoughLiberties, color, area }: Fight, toPlay: Color): boolean {
  return enoughLiberties ? color !== toPlay : area.length <= LARGEST_AREA;
}

/** Stones that get away from a chase may still die later, so the guess has to agree that they live. */
function isCredible(
  { fate }: Proven,
  { enoughLiberties, stones, color }: Fight,
  guess: LocalSearch,
): boolean {
  return !enoughLiberties || fate === 'dead' || hold(guess.ownership, stones, color) > 0;
}

/** Bounds that leave out the best guess have missed something, and a chase is often a mere part of a problem. */
function isTheProblem({ move }: Proven, { enoughLiberties, area }: Fight, hunch: Move): boolean {
  return move !== 'pass' && (move === hunch || (!enoughLiberties && area.some((point) => point === hunch)));
}
