import { Allowance } from '../engine/allowance.ts';
import { Grid, toMove } from '../engine/board/grid.ts';
import { loadBoard, loadPosition } from '../engine/board/load.ts';
import { type Futures, hold } from '../engine/futures.ts';
import type { Analysis } from '../engine/search/analysis.ts';
import { LocalSearch } from '../engine/solver/local-search.ts';
import { stakesOfFight } from '../engine/solver/stakes.ts';
import type { Steps } from '../engine/steps.ts';
import { type Fight, fightFor } from '../engine/tactics/bounds.ts';
import { type Aim, Reader } from '../engine/tactics/reader.ts';
import { type Board, chainAt } from '../rules/board.ts';
import type { Color } from '../rules/color.ts';
import type { Point } from '../rules/point.ts';
import { type Position, play, startPosition, termsFor } from '../rules/position.ts';
import { refereeRandom } from './futures.ts';

const WORK = { proof: 400, guess: 400, closerLook: 2000 };
const NODES = 30_000;
/** A fight over more empty points than this is too large to prove in the referee's time. */
const LARGEST_AREA = 16;
/** The longest that a capture is followed. */
const MOST_TURNS = 40;

/** The life of one group, read exactly where that is quick. */
export class GroupReading {
  private readonly board: Board;
  private readonly fight: Fight;
  private readonly reader: Reader;

  /** The stones are of one colour. Their largest chain stands for them all. For `living`, see `fightFor`. */
  constructor(board: Board, stones: readonly Point[], futures: Futures, living?: readonly Point[]) {
    const sizeAt = (stone: Point): number => chainAt(board, stone).points.length;
    const target = stones.reduce((best, stone) => (sizeAt(stone) > sizeAt(best) ? stone : best));
    this.board = board;
    this.fight = { ...fightFor(board, target, futures, living), stones };
    this.reader = new Reader(loadBoard(board), this.fight, NODES);
  }

  /** Whether the attacker can force an aim when `first` starts. Null if that is not proven either way. */
  *proves(aim: Aim, first: Color): Steps<boolean | null> {
    if (this.fight.area.length > LARGEST_AREA) return null;
    return yield* this.reader.forces(aim, loadBoard(this.board, first), new Allowance({ work: WORK.proof }));
  }

  /** Plays on until a group that dies without ko threats is plainly dead. It resists as long as it can. */
  *killing(position: Position): Steps<Position> {
    let at = position;
    for (let turn = 0; turn < MOST_TURNS; turn++) {
      const board = loadPosition(at);
      const { target, defender } = this.reader.arena;
      if (board.cells[target] !== defender) break;
      if (!(yield* this.reader.forces('kill-without-threats', board, new Allowance({ work: WORK.proof }))))
        break;
      const capture = board.toPlay === defender ? Grid.None : board.lastLiberty(target);
      const [vertex = capture] = this.reader.lineFrom('kill-without-threats', board);
      const next = play(at, toMove(board.size, vertex));
      if (!next.ok || (vertex === Grid.None && at.last?.move === 'pass' && turn > 0)) break;
      at = next.value;
    }
    return at;
  }

  /** How likely the stones are to live when `first` starts, from 0 to 1. After the game nobody has a ko threat. */
  *survival(first: Color, analysis: Analysis, effort: 'guess' | 'closerLook' = 'guess'): Steps<number> {
    const { board, fight } = this;
    const dies = yield* this.proves('kill-without-threats', first);
    if (dies !== null) return Number(!dies);
    const position = startPosition(termsFor(board.size), board, first);
    const evaluator = analysis.evaluatorFor(board.size, refereeRandom());
    const search = new LocalSearch(position, stakesOfFight(board, fight), evaluator);
    yield* search.run(new Allowance({ work: WORK[effort] }));
    return (1 + hold(search.ownership, fight.stones, fight.color)) / 2;
  }
}
