import { drawBoard, glyphOf } from '../rules/diagram.ts';
import { starPoints } from '../rules/handicap.ts';
import type { Position } from '../rules/position.ts';

// Numbers in the terminal's palette of 256 colours.
const WOOD = 179;
const INKS = { black: 16, white: 231, lines: 94 };

const ink = (color: number): string => `\x1b[38;5;${color}m`;

/** Stones on wood with the last move ringed, or plain letters where there are no colours. */
export function drawPosition({ board, last }: Position, inColor: boolean): string {
  const stars = starPoints(board.size);
  const diagram = drawBoard(board.size, (point) => {
    const stone = board.cells[point];
    if (!stone && stars.includes(point)) return '+';
    if (!inColor) return glyphOf(stone);
    return stone ? `${ink(INKS[stone])}${point === last?.move ? '◉' : '●'}${ink(INKS.lines)}` : '·';
  });
  if (!inColor) return diagram;
  const { height } = board.size;
  const rightMargin = (index: number): number => {
    const isLetters = index === 0 || index > height;
    return isLetters ? 4 : 3 - String(height + 1 - index).length;
  };
  return diagram
    .split('\n')
    .map(
      (row, index) => `\x1b[48;5;${WOOD}m${ink(INKS.lines)} ${row}${' '.repeat(rightMargin(index))}\x1b[0m`,
    )
    .join('\n');
}
