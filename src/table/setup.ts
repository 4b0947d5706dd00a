import { isValidControl, type TimeControl } from '../rules/clock.ts';
import { type ByColor, COLORS, type Color } from '../rules/color.ts';
import { fixedHandicap, maxFreeHandicap } from '../rules/handicap.ts';
import { isOnBoard, isValidSize, type Point } from '../rules/point.ts';
import type { Position, Terms } from '../rules/position.ts';
import { positionOf } from '../rules/record.ts';
import { isRulesName } from '../rules/rule-set.ts';

export interface Player {
  readonly name: string;
  /** The id of the bot in this seat. A person has none. */
  readonly bot?: string;
}

/** Everything that is settled before a game starts. */
export interface Setup {
  readonly terms: Terms;
  readonly players: ByColor<Player>;
  /** Whether handicap stones go on the customary points, or where Black likes. */
  readonly placement: 'fixed' | 'free';
  readonly clock: TimeControl;
  /** On one device the players can talk, so undo needs no consent and nobody is hurried or absent. */
  readonly venue: 'device' | 'online';
  /** A rated game has no undo, no pause and no hints. */
  readonly rated: boolean;
  /** Whether a player whose passes go unheeded may call the referee. */
  readonly calls: boolean;
  /** A position to start from, in place of the empty board and any handicap stones. */
  readonly opening?: { readonly stones: ByColor<readonly Point[]>; readonly toPlay: Color };
}

export type SetupFault =
  | 'bad-size'
  | 'bad-rules'
  | 'bad-komi'
  | 'bad-handicap'
  | 'bad-clock'
  | 'bad-name'
  | 'bad-opening'
  | 'rated-needs-online'
  | 'rated-needs-calls';

export const MAX_KOMI = 625;
export const MAX_NAME_LENGTH = 40;

/** An unrated, untimed game on one device, unless `chosen` says otherwise. */
export function setupFor(terms: Terms, players: ByColor<Player>, chosen: Partial<Setup> = {}): Setup {
  const usual = { placement: 'fixed', venue: 'device', rated: false, calls: true } as const;
  return { terms, players, clock: { system: 'none' }, ...usual, ...chosen };
}

export function faultOf(setup: Setup): SetupFault | null {
  const { terms, players, opening } = setup;
  if (!isValidSize(terms.size)) return 'bad-size';
  if (!isRulesName(terms.rules)) return 'bad-rules';
  if (!Number.isInteger(terms.komi * 2) || Math.abs(terms.komi) > MAX_KOMI) return 'bad-komi';
  if (!handicapFits(setup)) return 'bad-handicap';
  if (!isValidControl(setup.clock)) return 'bad-clock';
  const names = COLORS.map((color) => players[color].name);
  if (names.some((name) => name.trim() === '' || name.length > MAX_NAME_LENGTH)) return 'bad-name';
  const stones = opening ? [...opening.stones.black, ...opening.stones.white] : [];
  if (new Set(stones).size < stones.length || !stones.every((point) => isOnBoard(terms.size, point)))
    return 'bad-opening';
  if (setup.rated && setup.venue !== 'online') return 'rated-needs-online';
  return setup.rated && !setup.calls ? 'rated-needs-calls' : null;
}

function handicapFits({ terms: { size, handicap }, placement, opening }: Setup): boolean {
  if (!Number.isInteger(handicap) || handicap < 0 || handicap > maxFreeHandicap(size)) return false;
  return placement === 'free' || opening !== undefined || fixedHandicap(size, handicap) !== null;
}

/** How many handicap stones Black has to place before play starts. */
export function stonesToPlace({ terms, placement, opening }: Setup): number {
  return placement === 'free' && terms.handicap > 1 && !opening ? terms.handicap : 0;
}

/** The position before move 1, given the free handicap stones that are down so far. */
export function firstPosition(setup: Setup, placed: readonly Point[] = []): Position {
  const { terms, opening } = setup;
  if (opening) return positionOf({ terms, setup: opening.stones, turns: [], toPlay: opening.toPlay });
  const black = setup.placement === 'free' ? placed : (fixedHandicap(terms.size, terms.handicap) ?? []);
  const toPlay = terms.handicap > 1 && black.length === terms.handicap ? 'white' : 'black';
  return positionOf({ terms, setup: { black, white: [] }, turns: [], toPlay });
}

/** An unrated game against a bot: undo is granted and play can always resume. */
export function isPractice({ rated, players }: Setup): boolean {
  return !rated && COLORS.some((color) => players[color].bot !== undefined);
}
