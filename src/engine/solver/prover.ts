// Quick proofs for a caller that already suspects the answer, such as a review that is about to say it.
import { chainAt, libertiesOf } from '../../rules/board.ts';
import { lineOf, type Move, type Point, sortPoints } from '../../rules/point.ts';
import { type Position, play } from '../../rules/position.ts';
import type { Undoing } from '../../rules/solution.ts';
import { Allowance } from '../allowance.ts';
import { toMove, toVertex } from '../board/grid.ts';
import { loadBoard, loadPosition } from '../board/load.ts';
import { Random } from '../random.ts';
import type { Analysis } from '../search/analysis.ts';
import { finish } from '../steps.ts';
import { type Fight, fightFor } from '../tactics/bounds.ts';
import { chaseOf, facesOpenGround, ladderPath } from '../tactics/chase.ts';
import { type Aim, Reader } from '../tactics/reader.ts';

/** The proof that some stones are lost. */
export interface Doom {
  readonly how: Undoing;
  readonly stones: readonly Point[];
  /** From the position that was asked about. The colours take turns. */
  readonly line: readonly Move[];
}

const NODES = 30_000;
const WORK_A_PROOF = 400;
/** A fight with more empty points is not proven with that work. */
const LARGEST_AREA = 14;
/** Stones that are driven along the edge are in no ladder. It takes so many steps across the board. */
const LADDER_STEPS = 2;

/** Its proofs hold within the bounds of the solver, and it gives up soon. The same question always gets the same answer. */
export class Prover {
  private readonly analysis: Analysis;

  constructor(analysis: Analysis) {
    this.analysis = analysis;
  }

  /** How the stone is lost, even if its owner wins every ko. Null if it is not, or if that was not proven. */
  doomOf(position: Position, stone: Point): Doom | null {
    const { board, toPlay } = position;
    if (!board.cells[stone]) throw new RangeError(`Point ${stone} has no stone`);
    const chain = chainAt(board, stone);
    const [stones, liberties] = [sortPoints(chain.points), libertiesOf(board, chain)];
    if (toPlay !== board.cells[stone] && liberties.length === 1 && play(position, liberties[0]).ok)
      return { how: 'capture', stones, line: liberties };

    const chase = chaseOf(board, stone);
    const caught = chase && this.read('kill', position, chase);
    if (caught?.isForced) {
      const ladder = ladderOf(position, stone);
      return ladder ? { how: 'ladder', stones, line: ladder } : { how: 'trap', stones, line: caught.line };
    }
    const fight = this.fightForEyes(position, stone);
    const killed = fight && this.read('kill', position, fight);
    return killed?.isForced
      ? { how: 'no-eyes', stones: sortPoints(fight?.stones ?? []), line: killed.line }
      : null;
  }

  /** The stone's group, if that is shut in and is proven to live even if its owner loses every ko. */
  livingGroupOf(position: Position, stone: Point): Point[] | null {
    const fight = this.fightForEyes(position, stone);
    return fight && this.read('ko', position, fight)?.isForced === false ? sortPoints(fight.stones) : null;
  }

  private fightForEyes({ board }: Position, stone: Point): Fight | null {
    if (facesOpenGround(board, stone)) return null;
    const glance = { work: this.analysis.workFor(2, board.size) };
    const fight = fightFor(board, stone, finish(this.analysis.futures(board, glance)));
    return fight.area.length <= LARGEST_AREA ? fight : null;
  }

  private read(aim: Aim, position: Position, fight: Fight): { isForced: boolean; line: Move[] } | null {
    const board = loadPosition(position);
    const reader = new Reader(board, fight, NODES, this.analysis.evaluatorFor(board.size, new Random(1)));
    const isForced = finish(reader.forces(aim, board, new Allowance({ work: WORK_A_PROOF })));
    if (isForced === null) return null;
    return { isForced, line: reader.lineFrom(aim, board).map((vertex) => toMove(board.size, vertex)) };
  }
}

/** The whole ladder, if it begins with the move of the player whose turn it is. */
function ladderOf({ board, toPlay }: Position, stone: Point): Move[] | null {
  const { size } = board;
  const runsFirst = toPlay === board.cells[stone];
  if (libertiesOf(board, chainAt(board, stone)).length !== (runsFirst ? 1 : 2)) return null;
  const path = ladderPath(loadBoard(board), toVertex(size, stone)).map((vertex) => toMove(size, vertex));
  const steps = path.filter(
    (move, index) => index % 2 === (runsFirst ? 0 : 1) && move !== 'pass' && lineOf(size, move) > 1,
  );
  return steps.length >= LADDER_STEPS ? path : null;
}
