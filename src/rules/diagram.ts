import type { Board, Cell } from './board.ts';
import { COLUMN_LETTERS, type Point, type Size } from './point.ts';

const GLYPHS = { black: 'X', white: 'O' } as const;

/**
 * Reads a board drawn a row to a line: `X` is Black, `O` is White, and any other character but a space is
 * an empty point. Diagrams are written by programmers, so a ragged one throws.
 */
export function parseDiagram(diagram: string): Board {
  const rows = diagram
    .trim()
    .split('\n')
    .map((row) => [...row.replace(/\s/g, '')]);
  const width = rows[0].length;
  if (rows.some((row) => row.length !== width)) throw new Error('The rows of a diagram differ in length');
  const cells = rows.flat().map((glyph): Cell => {
    if (glyph === GLYPHS.black) return 'black';
    return glyph === GLYPHS.white ? 'white' : null;
  });
  return { size: { width, height: rows.length }, cells };
}

export function glyphOf(cell: Cell): string {
  return cell ? GLYPHS[cell] : '.';
}

export function formatDiagram({ size, cells }: Board): string {
  return drawRows(size, (point) => glyphOf(cells[point])).join('\n');
}

/** A board for people, with coordinates on every side. Each glyph must take one column. */
export function drawBoard(size: Size, glyphAt: (point: Point) => string): string {
  const letters = `   ${[...COLUMN_LETTERS.slice(0, size.width)].join(' ')}`;
  const rows = drawRows(size, glyphAt).map((row, index) => {
    const number = String(size.height - index);
    return `${number.padStart(2)} ${row} ${number}`;
  });
  return [letters, ...rows, letters].join('\n');
}

function drawRows({ width, height }: Size, glyphAt: (point: Point) => string): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => glyphAt(row * width + column)).join(' '),
  );
}
