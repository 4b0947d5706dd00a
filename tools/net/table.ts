// Keeps many practice games of one size going for `tables.py`, which starts it. Each round it writes a row of
// 32-bit numbers for every game (the planes by point, the scalars, the mover's komi), and reads two 16-bit
// points back for each: the teacher's move and the student's. The point after the last is a pass.
// Its purpose is `practice` for games of all kinds, `frisbee` or `replay` for one kind, or `exam` to replay those kept out.
import { readSync, writeFileSync } from 'node:fs';
import { Cell, Grid, signOf } from '../../src/engine/board/grid.ts';
import { surroundedAreas } from '../../src/engine/board/surrounded.ts';
import { Inputs, Scalar } from '../../src/engine/net/inputs.ts';
import { Priors } from '../../src/engine/playout/priors.ts';
import { Random } from '../../src/engine/random.ts';
import { square } from '../../src/rules/point.ts';
import { turn } from '../engine/examples.ts';
import { PracticeGame } from './practice-game.ts';
import { isKeptOut, loadScripts, sideOfStep, vertexOfStep } from './scripts.ts';

/** Beside the student's planes: two that only the teacher reads, and one for choosing moves. */
const EXTRA = { ownArea: 1 << 16, theirArea: 1 << 17, legal: 1 << 18 };

const [folder, purpose, ...numbers] = process.argv.slice(2);
const [lines, seats, seed] = numbers.map(Number);
const isExam = purpose === 'exam';
const onlyReplays = isExam || purpose === 'replay';
const size = square(lines);
const area = lines * lines;
const random = new Random(seed);
const tools = { random, priors: new Priors(size) };
const inputs = new Inputs(size);
const collections = loadScripts(folder, lines)
  .map((scripts) => scripts.filter((script) => isKeptOut(script) === isExam))
  .filter(({ length }) => length > 0);
// A collection counts by the root of its size, so that a small one is neither drowned nor learnt by heart.
const tickets = collections.flatMap((scripts) => Array(Math.ceil(Math.sqrt(scripts.length))).fill(scripts));
const scriptedShare = onlyReplays ? 1 : Math.min(0.45, tickets.length / 250);
const frisbeeShare = purpose === 'frisbee' ? 1 : lines === 9 ? 0.16 : lines <= 13 ? 0.08 : 0.03;

function newGame(): PracticeGame {
  const orientation = random.below(8);
  const script =
    random.fraction() < scriptedShare
      ? random
          .pick<Int16Array>(random.pick(tickets))
          .map((step) => 4 * turn(size, vertexOfStep(step), orientation) + sideOfStep(step))
      : undefined;
  const kind = onlyReplays ? 'replay' : random.fraction() < frisbeeShare ? 'frisbee' : 'plain';
  return new PracticeGame(size, script, kind, tools);
}

const rowLength = area + Scalar.Count + 1;
const words = new Int32Array(seats * rowLength);
const floats = new Float32Array(words.buffer);

function describe({ board, komi, dice }: PracticeGame, start: number): void {
  const { vertices, cells, toPlay } = board;
  inputs.describe(board, komi, dice);
  const surrounded = surroundedAreas(cells);
  for (let point = 0; point < area; point++) {
    const vertex = vertices[point];
    const owner = cells[vertex] || surrounded[vertex];
    const owned = owner === Cell.Empty ? 0 : owner === toPlay ? EXTRA.ownArea : EXTRA.theirArea;
    words[start + point] = inputs.planes[point] | owned | (board.isLegal(vertex, toPlay) ? EXTRA.legal : 0);
  }
  floats.set(inputs.scalars, start + area);
  floats[start + area + Scalar.Count] = -signOf(toPlay) * komi;
}

/** False once the trainer has gone. */
function readWhole(into: Int16Array): boolean {
  for (let done = 0; done < into.byteLength; ) {
    const count = readSync(0, into, done, into.byteLength - done, null);
    if (count === 0) return false;
    done += count;
  }
  return true;
}

const games = Array.from({ length: seats }, newGame);
const advice = new Int16Array(2 * seats);
for (;;) {
  for (const [seat, game] of games.entries()) describe(game, seat * rowLength);
  writeFileSync(1, words);
  if (!readWhole(advice)) break;
  for (const [seat, game] of games.entries()) {
    const vertexAt = (index: number): number => game.board.vertices[advice[index]] ?? Grid.None;
    if (game.isOver) games[seat] = newGame();
    else game.takeTurn({ teacher: vertexAt(2 * seat), student: vertexAt(2 * seat + 1) });
  }
}
