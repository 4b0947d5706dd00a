import { columnOf, type Move, type Point, pointAt, rowOf, type Size } from '../rules/point.ts';

const LETTER_A = 97;

export function encodeText(text: string): string {
  return text.replace(/[\\\]]/g, '\\$&');
}

/** The Text type: escapes are undone, soft line breaks vanish, and every line ends in `\n`. */
export function decodeText(value: string): string {
  return value
    .replace(/\r\n|\n\r|\r/g, '\n')
    .replace(/\\(.)/gs, (_, escaped: string) => (escaped === '\n' ? '' : escaped))
    .replace(/[\t\v\f]/g, ' ');
}

/** The SimpleText type, which has no line breaks. */
export function decodeSimpleText(value: string): string {
  return decodeText(value).replaceAll('\n', ' ');
}

export function encodeMove(size: Size, move: Move): string {
  if (move === 'pass') return '';
  return String.fromCharCode(LETTER_A + columnOf(size, move), LETTER_A + rowOf(size, move));
}

/** Null if the value names no point of this board. */
export function decodePoint(size: Size, value: string): Point | null {
  if (value.length !== 2) return null;
  return pointAt(size, value.charCodeAt(0) - LETTER_A, value.charCodeAt(1) - LETTER_A);
}

/** One point, or a rectangle given by two opposite corners, as in `aa:cc`. */
export function decodePoints(size: Size, value: string): Point[] | null {
  const corners = value.split(':', 3).map((corner) => decodePoint(size, corner));
  const [from, to = from] = corners;
  if (from === null || to === null || corners.length > 2) return null;
  const span = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);
  const columns = span(columnOf(size, from), columnOf(size, to));
  return span(rowOf(size, from), rowOf(size, to)).flatMap((row) =>
    columns.map((column) => row * size.width + column),
  );
}

export function encodeSize({ width, height }: Size): string {
  return width === height ? String(width) : `${width}:${height}`;
}
