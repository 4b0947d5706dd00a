import type { Color } from './color.ts';
import { allPoints, neighbors, type Point, type Size } from './point.ts';

export type Cell = Color | null;

export interface Board {
  readonly size: Size;
  /** Indexed by point. */
  readonly cells: readonly Cell[];
}

/** Connected points, and the points that touch them from outside. */
export interface Region {
  readonly points: readonly Point[];
  readonly border: readonly Point[];
}

export function emptyBoard(size: Size): Board {
  return { size, cells: new Array<Cell>(size.width * size.height).fill(null) };
}

export function withCells(board: Board, points: Iterable<Point>, cell: Cell): Board {
  const cells = board.cells.slice();
  for (const point of points) cells[point] = cell;
  return { size: board.size, cells };
}

export function pointsWith(board: Board, cell: Cell): Point[] {
  return allPoints(board.size).filter((point) => board.cells[point] === cell);
}

export function sameStones(a: Board, b: Board): boolean {
  return a.cells.every((cell, point) => cell === b.cells[point]);
}

/** Everything that `start` reaches through points that belong. */
export function flood(size: Size, start: Point, belongs: (point: Point) => boolean): Region {
  const seen = new Set([start]);
  const points = [start];
  const border: Point[] = [];
  for (const point of points) {
    for (const next of neighbors(size, point)) {
      if (seen.has(next)) continue;
      seen.add(next);
      (belongs(next) ? points : border).push(next);
    }
  }
  return { points, border };
}

/** The points that belong, split into connected regions. */
export function regions(size: Size, belongs: (point: Point) => boolean): Region[] {
  const seen = new Set<Point>();
  const found: Region[] = [];
  for (const start of allPoints(size)) {
    if (seen.has(start) || !belongs(start)) continue;
    const region = flood(size, start, belongs);
    for (const point of region.points) seen.add(point);
    found.push(region);
  }
  return found;
}

/** The chain of stones at a point, or the empty area if there is no stone. */
export function chainAt(board: Board, point: Point): Region {
  return flood(board.size, point, (other) => board.cells[other] === board.cells[point]);
}

export function chainsOf(board: Board, cell: Cell): Region[] {
  return regions(board.size, (point) => board.cells[point] === cell);
}

export function libertiesOf(board: Board, chain: Region): Point[] {
  return chain.border.filter((point) => board.cells[point] === null);
}
