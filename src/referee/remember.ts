import { type Board, sameStones } from '../rules/board.ts';

/** The end of a game asks about one board several times: to pass, to count, to call. This answers once. */
export function rememberingLatest<T>(study: (board: Board) => T): (board: Board) => T {
  let latest: { readonly board: Board; readonly answer: T } | undefined;
  return (board) => {
    const { width, height } = board.size;
    if (
      latest?.board.size.width !== width ||
      latest.board.size.height !== height ||
      !sameStones(latest.board, board)
    ) {
      latest = { board, answer: study(board) };
    }
    return latest.answer;
  };
}
