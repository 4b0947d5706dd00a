import { COLORS, type Color } from '../../rules/color.ts';
import type { Setup } from '../../table/setup.ts';

/** The colours that no bot plays. */
export function people({ players }: Setup): Color[] {
  return COLORS.filter((color) => players[color].bot === undefined);
}

export function onlyOne(colors: readonly Color[]): Color | null {
  return colors.length === 1 ? colors[0] : null;
}

/** The person's colour, in a game against a bot. */
export function solePerson(setup: Setup): Color | null {
  return onlyOne(people(setup));
}
