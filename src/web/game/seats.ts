import { COLORS, type Color } from '../../rules/color.ts';
import type { Setup } from '../../table/setup.ts';

/** The colours that are played on this screen. */
export function people({ players }: Setup): Color[] {
  return COLORS.filter((color) => players[color].bot === undefined);
}

/** The colour of "you", in a game against a bot. */
export function solePerson(setup: Setup): Color | null {
  const colors = people(setup);
  return colors.length === 1 ? colors[0] : null;
}
