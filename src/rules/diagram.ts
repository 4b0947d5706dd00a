import type { Board, Cell } from './board.ts';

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

export function formatDiagram({ size, cells }: Board): string {
  const glyphs = cells.map((cell) => (cell ? GLYPHS[cell] : '.'));
  const row = (index: number): string => glyphs.slice(index * size.width, (index + 1) * size.width).join(' ');
  return Array.from({ length: size.height }, (_, index) => row(index)).join('\n');
}
