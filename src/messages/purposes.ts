// What a good move does, for a hint and for a review.
import type { Hint } from '../coach/hint.ts';
import type { Group, Purpose } from '../coach/reasons.ts';
import { columnOf, formatMove, type Move, type Point, rowOf, type Size } from '../rules/point.ts';
import { openPart } from './catalogue.ts';
import english from './en/purposes.json' with { type: 'json' };
import { sentences } from './joining.ts';

const purposeText = openPart(english);

const ZONES = [
  ['upperLeft', 'top', 'upperRight'],
  ['left', 'middle', 'right'],
  ['lowerLeft', 'bottom', 'lowerRight'],
];

interface Telling {
  /** A hint speaks of the present, and a review of the past. */
  readonly tense: 'present' | 'past';
  /** Whether another move was played instead. */
  readonly isBetter?: boolean;
}

/** A count as running text has it. Small ones are spelled out, so that they are not taken for a point's name. */
export function numeral(count: number): string {
  return purposeText('numeral', { count });
}

export function describeHint(size: Size, { move, purpose }: Hint): string {
  return purpose === null
    ? purposeText('drift', { move: formatMove(size, move) })
    : describePurpose(size, move, purpose, { tense: 'present' });
}

export function describePurpose(
  size: Size,
  played: Move,
  purpose: Purpose,
  { tense, isBetter = false }: Telling,
): string {
  if (purpose.kind === 'pass' || played === 'pass') return purposeText(`pass.${tense}`);
  const move = formatMove(size, played);
  switch (purpose.kind) {
    case 'capture':
    case 'atari':
    case 'rescue': {
      const { chain } = purpose;
      const stones = chain.stones.length;
      return sentences(
        purposeText(`chain.${tense}`, { ...groupValues(size, chain), ...libertyValues(chain.liberties) }),
        purpose.kind === 'rescue'
          ? purposeText('liberties.rescue', {
              move,
              isBetter,
              stones,
              ...libertyValues(purpose.libertiesAfter),
            })
          : purposeText(`liberties.${purpose.kind}`, { move, isBetter, stones }),
      );
    }
    case 'cut':
    case 'connect':
      return purposeText(`group.${purpose.kind}`, { move, isBetter, ...groupValues(size, purpose.chain) });
    case 'catch':
    case 'live': {
      const effect = purpose.kind === 'live' ? 'live' : purpose.how === 'capture' ? 'trap' : purpose.how;
      return purposeText(`group.${effect}`, { move, isBetter, ...groupValues(size, purpose.group) });
    }
    case 'enclose': {
      const points = purpose.points.length;
      return purposeText('enclose', { move, isBetter, points, pointsNumeral: numeral(points) });
    }
    default:
      return purposeText(purpose.kind, { move, isBetter, where: whereIs(size, played) });
  }
}

/** For a better move whose purpose would add nothing to what has been said. */
export function describeAsBetter(size: Size, move: Point): string {
  return purposeText('better', { move: formatMove(size, move) });
}

/** The values by which a message names stones. */
export function groupValues(
  size: Size,
  { color, stones }: Group,
): { color: string; point: string; stones: number; stonesNumeral: string } {
  const point = formatMove(size, stones[0]);
  return { color, point, stones: stones.length, stonesNumeral: numeral(stones.length) };
}

/** Which ninth of the board a point is in: `in the upper left`. */
export function whereIs(size: Size, point: Point): string {
  const third = (line: number, lines: number): number => Math.floor((3 * (line + 0.5)) / lines);
  const zone = ZONES[third(rowOf(size, point), size.height)][third(columnOf(size, point), size.width)];
  return purposeText('where', { zone });
}

function libertyValues(liberties: number): { liberties: number; libertiesNumeral: string } {
  return { liberties, libertiesNumeral: numeral(liberties) };
}
