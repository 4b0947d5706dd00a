import type { Size } from '../rules/point.ts';
import { playoutMoveLimit } from './area.ts';
import type { FastBoard } from './fast-board.ts';
import { Cell, Grid, type Vertex } from './grid.ts';
import { FOUND, libertiesAfter } from './liberties.ts';
import { isKillingSacrifice } from './nakade.ts';
import { Unit, unpackBytes } from './packed.ts';
import type { Random } from './random.ts';
import { Replies } from './replies.ts';
import { countSides, forEachShape, seenBy } from './shape.ts';
import { classifyShapes } from './shape-classes.ts';
import { REPLY_WEIGHTS, SHAPE_WEIGHTS } from './weights.ts';

/** The weight of an average shape. */
const AVERAGE = 64;
/** Away from the last move no shape weighs more, so that one can be drawn by a few random tries. */
const FAR_CAP = 4 * AVERAGE;
const FAR_TRIES = 12;
/** What each empty point weighs against the replies to the last move. */
const FAR_WEIGHT = 1 * AVERAGE;
const SHARPNESS = 1;

const SHAPES = shapeTable();
const REPLIES = Float32Array.from(unpackBytes(REPLY_WEIGHTS), (log) => Math.exp(log / Unit.PerLog));

function shapeTable(): Uint16Array {
  const logs = unpackBytes(SHAPE_WEIGHTS);
  const table = classifyShapes().classOf;
  forEachShape((shape) => {
    if (table[shape] === 0) return;
    const weight = AVERAGE * Math.exp((SHARPNESS * logs[table[shape] - 1]) / Unit.PerLog);
    table[shape] = Math.max(1, Math.min(0xffff, Math.round(weight)));
  });
  return table;
}

/** Whether a legal move keeps clear of self-atari, but for a throw-in or a sacrifice that kills. */
export function isSound(board: FastBoard, vertex: Vertex): boolean {
  const side = board.toPlay;
  const shape = seenBy(board.shapes[vertex], side);
  if (countSides(shape, Cell.Empty) > 1 || countSides(shape, Cell.Black) === 0) return true;
  if (libertiesAfter(board, vertex, side, 2) === 2) return true;
  return board.cells[FOUND[0]] !== Cell.Empty || isKillingSacrifice(board, vertex, side, FOUND[0]);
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
  private readonly weights = new Float32Array(Grid.Limit);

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
      weights[index] = vertex === ko ? 0 : SHAPES[seenBy(shapes[vertex], toPlay)] * REPLIES[kinds[index]];
      total += weights[index];
    }
    return this.draw(board, vertices, count, total, board.emptyCount * FAR_WEIGHT);
  }

  private tryAnywhere(board: FastBoard): Vertex {
    const { empties, emptyCount, shapes, toPlay, ko } = board;
    for (let tries = Math.min(emptyCount, FAR_TRIES); tries > 0; tries--) {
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
    return this.draw(board, empties, emptyCount, total, 0);
  }

  /** Draws a sound move by `weights`, which add up to `total`, or with the weight of `none` no move. */
  private draw(board: FastBoard, vertices: Int16Array, count: number, total: number, none: number): Vertex {
    const { weights } = this;
    for (let left = total; left > 0.5; ) {
      let ticket = this.random.fraction() * (left + none);
      if (ticket >= left) break;
      let index = 0;
      while (index < count && ticket >= weights[index]) ticket -= weights[index++];
      if (index === count) break;
      if (isSound(board, vertices[index])) return vertices[index];
      left -= weights[index];
      weights[index] = 0;
    }
    return Grid.None;
  }
}
