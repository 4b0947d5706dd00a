// Who may sit where, as far as a page can tell. The server has the last word.
import type { GameInfo, GameSummary, Person } from '../../../protocol/answers.ts';
import { type CrewSeat, SEATS, type Seat } from '../../../protocol/roles.ts';
import { COLORS, type Color } from '../../../rules/color.ts';

/** What a link gives. */
export interface Invitation {
  readonly seat: Seat;
  readonly token: string;
}

export function invitationIn([name, token]: readonly string[]): Invitation | null {
  const seat = SEATS.find((each) => each === name);
  return seat && token ? { seat, token } : null;
}

export function isInRange({ settings: { lobby } }: GameSummary, { rank }: Person): boolean {
  return !lobby || (lobby.minRank <= rank && rank <= lobby.maxRank);
}

export function freeColors({ players, settings }: GameSummary): Color[] {
  return COLORS.filter((color) => players[color] === null && settings.bots[color] === undefined);
}

/** The sides that have a crew of people. */
export function teams({ settings }: GameSummary): Color[] {
  return COLORS.filter((color) => settings.crews[color]?.kind === 'people');
}

/** The crews that anyone may found, since there is no organiser to hand out their links. */
export function crewsToFound(game: GameInfo): CrewSeat[] {
  if (game.settings.seat === 'organiser') return [];
  return teams(game)
    .filter((color) => game.crews[color].length === 0)
    .map((color) => `${color}-crew` as const);
}

export function isReady(game: GameInfo): boolean {
  return freeColors(game).length === 0 && teams(game).every((color) => game.crews[color].length > 0);
}
