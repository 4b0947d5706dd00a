import { landingOf } from '../../rules/frisbee.ts';
import type { Position } from '../../rules/position.ts';
import type { Throw } from '../board/scene.ts';

/** The throw that led to a position, if one did. It flies if it came after the move numbered `seen`. */
export function throwBefore(position: Position | null, seen = Number.POSITIVE_INFINITY): Throw | null {
  if (!position?.previous || position.last?.aim === undefined) return null;
  const {
    last: { color, drift = 'none' },
    previous,
    moveNumber: number,
  } = position;
  const aim = position.last.aim;
  return { number, color, aim, landing: landingOf(previous, aim, drift), flies: number > seen };
}

/** Both players' latest throws, since a quick reply would otherwise hide the first of them. */
export function latestThrows(position: Position, seen?: number): Throw[] {
  return [position.previous, position].flatMap((after) => throwBefore(after, seen) ?? []);
}
