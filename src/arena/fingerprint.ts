import { createHash } from 'node:crypto';
import { columnOf, type Move, rowOf, type Size, sortPoints } from '../rules/point.ts';
import type { GameRecord } from '../rules/record.ts';

type Symmetry = (point: number) => number;

/** The same for two games if one is the other turned or mirrored. */
export function fingerprintOf({ terms, setup, turns }: GameRecord): string {
  const texts = symmetriesOf(terms.size).map((map) => {
    const mapped = (move: Move): Move => (move === 'pass' ? move : map(move));
    const stones = [setup.black, setup.white].map((points) => sortPoints(points.map(map)));
    return JSON.stringify([stones, turns.map(({ color, move }) => [color, mapped(move)])]);
  });
  return createHash('sha256').update(texts.sort()[0]).digest('hex').slice(0, 16);
}

function symmetriesOf(size: Size): Symmetry[] {
  const { width, height } = size;
  return Array.from({ length: width === height ? 8 : 4 }, (_, kind) => (point) => {
    const column = kind & 1 ? width - 1 - columnOf(size, point) : columnOf(size, point);
    const row = kind & 2 ? height - 1 - rowOf(size, point) : rowOf(size, point);
    return kind & 4 ? column * width + row : row * width + column;
  });
}
