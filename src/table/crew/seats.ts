import { MINUTE, SECOND, type TimeControl } from '../../rules/clock.ts';
import { COLORS, type Color } from '../../rules/color.ts';

/** Who sits behind a lead. */
export type Crew =
  /** With `votes`, a move is rejected once so many members have marked it. Without, they share one list. */
  | { readonly kind: 'people'; readonly votes?: number }
  /** The computer rejects what loses more than `points`, if the bot named by `level` could find better. */
  | { readonly kind: 'guard'; readonly points: number; readonly level: string }
  /** The computer rejects X when the lead has named X and Y, and Y is better. */
  | { readonly kind: 'either-or' };

export type ComputerCrew = Exclude<Crew, { kind: 'people' }>;

/** The role of everyone in one side's crew. */
export type CrewSeat = `${Color}-crew`;

export const DEFAULT_GUARD = { kind: 'guard', points: 2, level: 'calm-3' } as const satisfies Crew;
export const MAX_GUARD_POINTS = 100;
/** The calm bots, and the ranked ones from 25 kyu to 1 dan. */
const GUARD_LEVEL = /^(calm-[1-6]|rank-(1d|([1-9]|1\d|2[0-5])k))$/;
export const CREW_CLOCK = {
  system: 'bronstein',
  main: 10 * MINUTE,
  delay: 10 * SECOND,
} as const satisfies TimeControl;

export function crewSeat(color: Color): CrewSeat {
  return `${color}-crew`;
}

const SIDES = new Map<string, Color>(COLORS.map((color) => [crewSeat(color), color]));

/** The side whose crew this role is, or null if it is no crew. */
export function sideOfCrew(role: string): Color | null {
  return SIDES.get(role) ?? null;
}

export function isValidCrew(crew: Crew): boolean {
  if (crew.kind === 'people')
    return crew.votes === undefined || (Number.isInteger(crew.votes) && crew.votes > 0);
  if (crew.kind !== 'guard') return crew.kind === 'either-or';
  return crew.points > 0 && crew.points <= MAX_GUARD_POINTS && GUARD_LEVEL.test(crew.level);
}
