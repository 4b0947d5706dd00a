import type { Size } from '../rules/point.ts';
import { playoutMoveLimit } from './area.ts';
import type { FastBoard } from './fast-board.ts';
import { Cell, Grid, type Vertex } from './grid.ts';
import { libertiesAfter } from './liberties.ts';
import { isKillingSacrifice } from './nakade.ts';
import { Unit, unpackBytes } from './packed.ts';
import type { Random } from './random.ts';
import { Replies, Reply } from './replies.ts';
import { captures, countSides, forEachShape, ShapeBits, seenBy } from './shape.ts';
import { classifyShapes } from './shape-classes.ts';
import { REPLY_WEIGHTS, SHAPE_WEIGHTS } from './weights.ts';

/** The weight of an average shape. */
const AVERAGE = 64;
/** Away from the last move no shape weighs more, so that one can be drawn by a few random tries. */
const FAR_CAP = 4 * AVERAGE;
const FAR_TRIES = 20;
/** What each empty point weighs against the replies. Playouts judge better the more they stay local. */
const FAR_WEIGHT = AVERAGE / 8;
/** Keeps every sum of weights within 31 bits. */
const HEAVIEST_SHAPE = 200 * AVERAGE;
/** The fitted shape weights are raised to this power. */
const SHARPNESS = 1.2;
/** People leave dead stones where they lie, but a playout has to finish its kills. */
const EMPHASIS: Partial<Record<Reply, number>> = { [Reply.Capture]: 6, [Reply.VitalPoint]: 4 };

const SHAPES = shapeTable();
const REPLIES = Int32Array.from(unpackBytes(REPLY_WEIGHTS), (log, kind: Reply) =>
  Math.round(Math.exp(log / Unit.PerLog) * (EMPHASIS[kind] ?? 1)),
);

function shapeTable(): Uint16Array {
  const logs = unpackBytes(SHAPE_WEIGHTS);
  const table = classifyShapes().classOf;
  forEachShape((shape) => {
    if (table[shape] === 0) return;
    const weight = AVERAGE * Math.exp((SHARPNESS * logs[table[shape] - 1]) / Unit.PerLog);
    table[shape] = Math.max(1, Math.min(HEAVIEST_SHAPE, Math.round(weight)));
  });
  return table;
}

/** Whether a legal move does its own stones no harm. A throw-in, or a sacrifice that kills, is no harm. */
export function isSound(board: FastBoard, vertex: Vertex): boolean {
  const side = board.toPlay;
  const shape = seenBy(board.shapes[vertex], side);
  if (countSides(shape, Cell.Empty) > 1 || countSides(shape, Cell.Black) === 0) return true;
  if (captures(shape)) return true;
  // Filling a false eye before it is in atari can cost the liberty that a seki hangs on.
  const isFalseEye = countSides(shape, Cell.Black) + countSides(shape, Cell.Edge) === 4;
  if (isFalseEye && (shape & ShapeBits.Ataris) === 0) return libertiesAfter(board, vertex, side, 3) === 3;
  const liberty = board.lastLibertyAfter(vertex, side);
  return liberty === Grid.None || isKillingSacrifice(board, vertex, side, liberty);
}

/**
 * Plays games out with moves drawn by their fitted 3x3 shape, and by how they answer the last move. It
 * fills no eye and breaks no seki, so what is left at the end can be counted as it stands.
 */
export class Playouts {
  /** The moves of the latest `run`, passes included. */
  readonly trail: Int16Array;
  private readonly random: Random;
  private readonly replies: Replies;
  private readonly weights = new Int32Array(Grid.Limit);

  constructor(size: Size, random: Random) {
    this.random = random;
    this.replies = new Replies(size);
    this.trail = new Int16Array(3 * Grid.Limit);
  }

  /** Plays until both sides pass, and returns the number of moves. */
  run(board: FastBoard): number {
    const limit = playoutMoveLimit(board);
    let moves = 0;
    board.passes = 0;
    while (board.passes < 2 && moves < limit) {
      const move = this.choose(board);
      this.trail[moves++] = move;
      board.play(move);
    }
    return moves;
  }

  /** A legal move for the side to play, or a pass if only bad ones are left. */
  choose(board: FastBoard): Vertex {
    return this.reply(board) || this.elsewhere(board);
  }

  /** A move by shape alone, or a pass if only bad ones are left. */
  elsewhere(board: FastBoard): Vertex {
    return this.tryAnywhere(board) || this.scanEverywhere(board);
  }

  /** An answer to the last move, or `Grid.None` when the draw says to play elsewhere. */
  reply(board: FastBoard): Vertex {
    const { replies, weights } = this;
    const { shapes, toPlay, ko } = board;
    replies.collect(board);
    const { count, vertices, kinds } = replies;
    let total = 0;
    for (let index = 0; index < count; index++) {
      const vertex = vertices[index];
      const weight = vertex === ko ? 0 : SHAPES[seenBy(shapes[vertex], toPlay)] * REPLIES[kinds[index]];
      weights[index] = weight;
      total += weight;
    }
    return this.draw(board, vertices, total, board.emptyCount * FAR_WEIGHT);
  }

  private tryAnywhere(board: FastBoard): Vertex {
    const { empties, emptyCount, shapes, toPlay, ko } = board;
    for (let tries = Math.min(emptyCount >> 2, FAR_TRIES); tries > 0; tries--) {
      const bits = this.random.bits();
      const vertex = empties[((bits >> 12) * emptyCount) >> 18];
      const bar = ((bits & 0xfff) * FAR_CAP) >> 12;
      if (SHAPES[seenBy(shapes[vertex], toPlay)] > bar && vertex !== ko && isSound(board, vertex))
        return vertex;
    }
    return Grid.None;
  }

  private scanEverywhere(board: FastBoard): Vertex {
    const { empties, emptyCount, shapes, toPlay, ko } = board;
    const { weights } = this;
    let total = 0;
    for (let index = 0; index < emptyCount; index++) {
      const vertex = empties[index];
      const weight = vertex === ko ? 0 : SHAPES[seenBy(shapes[vertex], toPlay)];
      weights[index] = weight;
      total += weight;
    }
    return this.draw(board, empties, total, 0);
  }

  /** Draws a sound move by `weights`, which add up to `total`, or with the weight of `none` no move. */
  private draw(board: FastBoard, vertices: Int16Array, total: number, none: number): Vertex {
    const { weights } = this;
    for (let left = total; left > 0; ) {
      let ticket = (this.random.fraction() * (left + none)) | 0;
      if (ticket >= left) break;
      let index = 0;
      while (ticket >= weights[index]) ticket -= weights[index++];
      if (isSound(board, vertices[index])) return vertices[index];
      left -= weights[index];
      weights[index] = 0;
    }
    return Grid.None;
  }
}
