export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `row * width + column`, counted from the top left corner. */
export type Point = number;

export type Move = Point | 'pass';

export const MIN_LINES = 2;
export const MAX_LINES = 25;

/** Go boards have no column I. */
export const COLUMN_LETTERS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';

export function square(lines: number): Size {
  return { width: lines, height: lines };
}

export function isValidSize({ width, height }: Size): boolean {
  return [width, height].every(
    (lines) => Number.isInteger(lines) && lines >= MIN_LINES && lines <= MAX_LINES,
  );
}

export function isOnBoard(size: Size, point: Point): boolean {
  return Number.isInteger(point) && point >= 0 && point < size.width * size.height;
}

/** The point in that column and row, or null if that is off the board. */
export function pointAt(size: Size, column: number, row: number): Point | null {
  const inside = column >= 0 && column < size.width && row >= 0 && row < size.height;
  return inside ? row * size.width + column : null;
}

export function columnOf(size: Size, point: Point): number {
  return point % size.width;
}

export function rowOf(size: Size, point: Point): number {
  return Math.floor(point / size.width);
}

/** The line that a point is on, as players count: 1 at the edge. */
export function lineOf(size: Size, point: Point): number {
  const column = columnOf(size, point);
  const row = rowOf(size, point);
  return 1 + Math.min(column, row, size.width - 1 - column, size.height - 1 - row);
}

export function allPoints(size: Size): Point[] {
  return Array.from({ length: size.width * size.height }, (_, point) => point);
}

export function neighbors({ width, height }: Size, point: Point): Point[] {
  const column = point % width;
  // An array that is pushed to takes room for seventeen.
  if (column > 0 && column < width - 1 && point >= width && point < width * (height - 1))
    return [point - width, point - 1, point + 1, point + width];
  const found: Point[] = [];
  if (point >= width) found.push(point - width);
  if (column > 0) found.push(point - 1);
  if (column < width - 1) found.push(point + 1);
  if (point < width * (height - 1)) found.push(point + width);
  return found;
}

export function sortPoints(points: Iterable<Point>): Point[] {
  return [...points].sort((a, b) => a - b);
}

/** Leaves out passes, and moves that are missing. */
export function pointsAmong(moves: readonly (Move | undefined)[]): Point[] {
  return moves.filter((move) => typeof move === 'number');
}

/** As in GTP: `E5` or `pass`. */
export function formatMove(size: Size, move: Move): string {
  return move === 'pass' ? move : `${COLUMN_LETTERS[columnOf(size, move)]}${size.height - rowOf(size, move)}`;
}

/** Reads `E5` in either letter case. Null if the text names no point of this board. */
export function parsePoint(size: Size, text: string): Point | null {
  const parts = /^([a-z])(\d{1,2})$/i.exec(text);
  return (
    parts && pointAt(size, COLUMN_LETTERS.indexOf(parts[1].toUpperCase()), size.height - Number(parts[2]))
  );
}

export function parseMove(size: Size, text: string): Move | null {
  return text.toLowerCase() === 'pass' ? 'pass' : parsePoint(size, text);
}

/** These points, and all that are up to so many steps from one of them. */
export function within(size: Size, points: readonly Point[], steps: number): Point[] {
  let reached = new Set(points);
  for (let step = 0; step < steps; step++)
    reached = new Set([...reached].flatMap((point) => [point, ...neighbors(size, point)]));
  return [...reached];
}
