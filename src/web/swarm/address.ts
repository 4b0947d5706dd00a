// A position in the address, so that a reload keeps it and a teacher can send it: `#/swarm/B/7.5/__X/_O_/___`.

import { initial } from '../../rules/color.ts';
import { formatDiagram, parseDiagram } from '../../rules/diagram.ts';
import { isValidSize } from '../../rules/point.ts';
import { type Position, startPosition, termsFor } from '../../rules/position.ts';
import type { Route } from '../route.ts';

/** Messengers cut the dots off the end of a link. */
const EMPTY = '_';

export function swarmRoute({ board, toPlay, terms }: Position): Route {
  const rows = formatDiagram(board).replaceAll(' ', '').replaceAll('.', EMPTY).split('\n');
  return { page: 'swarm', path: [initial(toPlay), String(terms.komi), ...rows] };
}

/** Null if the address names no position. */
export function positionAt([turn, komi, ...rows]: readonly string[]): Position | null {
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  const isRow = (row: string): boolean => row.length === size.width && /^[XO_]+$/.test(row);
  const isKomi = Math.abs(Number(komi)) <= 1000;
  if (!['B', 'W'].includes(turn) || !isKomi || !isValidSize(size) || !rows.every(isRow)) return null;
  const terms = termsFor(size, { komi: Number(komi) });
  return startPosition(terms, parseDiagram(rows.join('\n')), turn === 'B' ? 'black' : 'white');
}
