// Frisbee Go in words, for the terminal.
import { discsInPlay, epsOf, landingOf, landings } from '../rules/frisbee.ts';
import { formatMove, type Point } from '../rules/point.ts';
import type { Illegal, Position } from '../rules/position.ts';

const MISSES: Readonly<Record<Illegal, string>> = {
  'off-board': 'off the board',
  occupied: 'on a stone',
  suicide: 'where it has no liberties',
  ko: 'on a ko',
  repetition: 'where it repeats a position',
};

const percent = (odds: number): string => `${Number((100 * odds).toFixed(1))}%`;

export function describeDiscs(position: Position): string {
  const eps = epsOf(position, 'black');
  return [
    `Frisbee Go: a stone lands where you aim ${percent(1 - 4 * eps)} of the time, and on each neighbour ${percent(eps)}.`,
    'If it cannot stay there, the turn is lost. You may aim at a stone. Type odds B2 to see what a throw risks.',
  ].join('\n');
}

export function describeOdds(position: Position, aim: Point): string {
  const name = (point: Point | null): string =>
    point === null ? '-' : formatMove(position.terms.size, point);
  return landings(position, aim)
    .filter(({ odds }) => odds > 0)
    .map(({ point, odds, miss }) =>
      `${percent(odds).padStart(6)}  ${name(point).padEnd(4)}${miss ? `a miss: ${MISSES[miss]}` : ''}`.trimEnd(),
    )
    .join('\n');
}

/** What became of the last turn, without a full stop, or null if it was no throw. */
export function describeThrow({ last, previous, terms }: Position): string | null {
  if (!previous || last?.aim === undefined || !last.drift) return null;
  const aimed = `${last.color === 'black' ? 'You aim' : 'White aims'} at ${formatMove(terms.size, last.aim)}`;
  const { miss } = landingOf(previous, last.aim, last.drift);
  if (miss) return `${aimed}, but the disc comes down ${MISSES[miss]}: a miss`;
  return last.move === last.aim
    ? `${aimed}, and the disc lands there`
    : `${aimed}, and the disc lands on ${formatMove(terms.size, last.move)}`;
}

/** Whether the discs were in play when the person last moved, and no longer are. */
export function discsJustPutAway(position: Position): boolean {
  const before = position.previous?.previous ?? position.previous;
  return before !== null && discsInPlay(before) && !discsInPlay(position);
}
