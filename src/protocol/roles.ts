import type { Color } from '../rules/color.ts';
import type { CrewSeat } from '../table/crew/seats.ts';

export type { CrewSeat };

/** A place in a game. In a team, the colour's seat is the lead's. */
export type Seat = Color | CrewSeat;

export const SEATS = ['black', 'white', 'black-crew', 'white-crew'] as const satisfies readonly Seat[];

/** What someone is to a game. A seat comes before being a moderator. */
export type Role = Seat | 'moderator' | 'spectator';

export function isPlayer(role: Role): role is Color {
  return role === 'black' || role === 'white';
}

export function isCrew(role: Role): role is CrewSeat {
  return role === 'black-crew' || role === 'white-crew';
}

export function colorOf(seat: Seat): Color {
  return seat === 'black' || seat === 'black-crew' ? 'black' : 'white';
}
