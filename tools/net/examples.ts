// People's moves as rows for `imitate.py`: the planes of each point, the rank's inputs, and the move that was played.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dice } from '../../src/engine/board/dice.ts';
import { loadPosition } from '../../src/engine/board/load.ts';
import { Inputs } from '../../src/engine/net/inputs.ts';
import { rankInputs } from '../../src/engine/net/rank-inputs.ts';
import { Random } from '../../src/engine/random.ts';
import { FIRST_DAN, MAX_RANK, type Rank } from '../../src/ratings/ranks.ts';
import type { Color } from '../../src/rules/color.ts';
import type { Move } from '../../src/rules/point.ts';
import { history, type Position } from '../../src/rules/position.ts';
import { recordOf } from '../../src/rules/record.ts';
import { infoText } from '../../src/sgf/game-info.ts';
import type { SgfGame } from '../../src/sgf/read.ts';
import { formatTree } from '../../src/sgf/tree.ts';
import { isKeptOut, scriptOf } from './scripts.ts';

/** How often a move on 9x9 is trained on, by the weakest rank that it applies to. Weak players' games are rare. */
const COPIES: readonly [Rank, number][] = [
  [26, 0.35],
  [21, 0.2],
  [16, 0.45],
  [11, 2],
  [0, 3],
];
/**
 * The games on 19x19 are all by masters. Their first moves stand for every rank, since everybody begins in the corners
 * and on the sides, and a few of the rest keep the imitator in touch with a large board.
 */
const LARGE_BOARD = { opening: 12, openingCopies: 0.3, laterCopies: 0.02 };

export class Examples {
  private readonly work: string;
  private readonly random = new Random(1);
  private readonly inputs = new Map(
    [9, 19].map((lines) => [lines, new Inputs({ width: lines, height: lines })]),
  );

  constructor(work: string) {
    this.work = work;
  }

  /** A tenth of the games go into `kept-out.LINES.sgf` instead, one to a line. */
  add({ position: end, root }: SgfGame): void {
    const { width, height } = end.board.size;
    const inputs = this.inputs.get(width);
    if (!inputs || width !== height) return;
    if (isKeptOut(scriptOf(recordOf(end)))) {
      appendFileSync(join(this.work, `kept-out.${width}.sgf`), `${formatTree(root).replaceAll('\n', '')}\n`);
      return;
    }
    const rankOf = (color: Color): Rank | null =>
      parseRank(infoText([root], color === 'black' ? 'BR' : 'WR'));
    const rows = history(end).flatMap(({ previous, last }) => {
      if (!previous || last?.color !== previous.toPlay) return [];
      const ranks = this.ranksFor(previous, rankOf(last.color));
      return ranks.map((rank) => rowOf(inputs, previous, rank, last.move));
    });
    appendFileSync(join(this.work, `people.${width}.rows`), Buffer.concat(rows));
  }

  /** One for each time that the move is to be trained on. */
  private ranksFor({ board, moveNumber }: Position, stated: Rank | null): Rank[] {
    const times = (copies: number, rank: Rank): Rank[] =>
      Array(Math.floor(copies + this.random.fraction())).fill(rank);
    if (board.size.width === 9)
      return stated === null ? [] : times(COPIES.find(([weakest]) => stated >= weakest)?.[1] ?? 0, stated);
    return moveNumber < LARGE_BOARD.opening
      ? times(LARGE_BOARD.openingCopies, this.random.below(MAX_RANK + 1))
      : times(LARGE_BOARD.laterCopies, MAX_RANK);
  }
}

function parseRank(text: string | null): Rank | null {
  const [, grade, scale] = /^(\d+)([kdp])/.exec(text ?? '') ?? [];
  if (!scale) return null;
  const rank = { k: FIRST_DAN - Number(grade), d: FIRST_DAN - 1 + Number(grade), p: MAX_RANK }[scale] ?? 0;
  return Math.max(0, Math.min(MAX_RANK, rank));
}

function rowOf(inputs: Inputs, position: Position, rank: Rank, move: Move): Uint8Array {
  inputs.describe(loadPosition(position), 0, new Dice());
  const { planes } = inputs;
  const numbers = [...rankInputs(rank), move === 'pass' ? planes.length : move];
  const row = new Int32Array(planes.length + numbers.length);
  row.set(planes);
  new Float32Array(row.buffer).set(numbers, planes.length);
  return new Uint8Array(row.buffer);
}
