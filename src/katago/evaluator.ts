import type { FastBoard } from '../engine/board/fast-board.ts';
import { Cell, Grid, signOf, toPoint } from '../engine/board/grid.ts';
import type { Evaluation, Evaluator } from '../engine/evaluator.ts';
import { withCells } from '../rules/board.ts';
import { type Color, opponent } from '../rules/color.ts';
import { MOST_KOMI, type Question, type Reply } from './query.ts';

/** KataGo's network as an `Evaluator`, under our own search. It knows no dice. */
export class KataGoEvaluator implements Evaluator {
  /** As our own network's, so that it is asked as often. */
  readonly cost = 10;
  /** It keeps its answers. */
  readonly opinions = 1;
  readonly #ask: (question: Question) => Reply;

  constructor(ask: (question: Question) => Reply) {
    this.#ask = ask;
  }

  evaluate(board: FastBoard, komi: number): Evaluation {
    const asked = Math.max(-MOST_KOMI, Math.min(MOST_KOMI, Math.round(2 * komi) / 2));
    const { rootInfo, policy, ownership } = this.#ask({ ...stonesOf(board), komi: asked, visits: 1 });
    const priors = new Float32Array(Grid.Limit);
    board.vertices.forEach((vertex, point) => {
      if (board.isLegal(vertex, board.toPlay)) priors[vertex] = Math.max(0, policy[point]);
    });
    priors[Grid.None] = policy[board.vertices.length];
    const sign = signOf(board.toPlay);
    return {
      priors,
      winRate: sign > 0 ? rootInfo.winrate : 1 - rootInfo.winrate,
      margin: sign * (rootInfo.scoreLead + asked - komi),
      ownership: Float32Array.from(ownership),
    };
  }
}

/** A ko is given as the board before it was taken, and the move that took it. */
function stonesOf({
  size,
  cells,
  vertices,
  toPlay: side,
  ko,
  lastMove,
}: FastBoard): Pick<Question, 'board' | 'toPlay' | 'move'> {
  const colorOf = (cell: Cell): Color => (cell === Cell.Black ? 'black' : 'white');
  const board = {
    size,
    cells: Array.from(vertices, (vertex) => (cells[vertex] === Cell.Empty ? null : colorOf(cells[vertex]))),
  };
  const toPlay = colorOf(side);
  if (ko === Grid.None || lastMove === Grid.None) return { board, toPlay };
  const move = toPoint(size, lastMove);
  return {
    board: withCells(withCells(board, [move], null), [toPoint(size, ko)], toPlay),
    toPlay: opponent(toPlay),
    move,
  };
}
