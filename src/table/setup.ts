import { isOfDays, isValidControl, type TimeControl } from '../rules/clock.ts';
import { type ByColor, COLORS, type Color } from '../rules/color.ts';
import { isGivenCapture } from '../rules/dice.ts';
import { epsOf, isValidFrisbee } from '../rules/frisbee.ts';
import { fixedHandicap, maxFreeHandicap } from '../rules/handicap.ts';
import { isOnBoard, isValidSize, type Point } from '../rules/point.ts';
import { type Position, play, type Terms } from '../rules/position.ts';
import { positionOf } from '../rules/record.ts';
import { unwrap } from '../rules/result.ts';
import { isRulesName } from '../rules/rule-set.ts';
import { CREW_CLOCK, type Crew, isValidCrew } from './crew/seats.ts';
import { MAX_UNTIMED_DELAY, UNTIMED_DELAY } from './limits.ts';

export interface Player {
  readonly name: string;
  /** The id of the bot in this seat. A person has none. */
  readonly bot?: string;
  /** With a crew, this player is the lead of a team. */
  readonly crew?: Crew;
}

export interface Opening {
  readonly stones: ByColor<readonly Point[]>;
  readonly toPlay: Color;
  /** Move 1, which is made for `toPlay` and cannot be undone. Stones alone cannot say that a ko was just taken. */
  readonly firstMove?: Point;
}

/** Everything that is settled before a game starts. */
export interface Setup {
  readonly terms: Terms;
  readonly players: ByColor<Player>;
  /** Whether handicap stones go on the customary points, or where Black likes. */
  readonly placement: 'fixed' | 'free';
  readonly clock: TimeControl;
  /** In an untimed crew game, the milliseconds from the start of a turn to its verdict. See `delayOf`. */
  readonly delay?: number;
  /** On one device the players can talk, so undo needs no consent and nobody is hurried or absent. */
  readonly venue: 'device' | 'online';
  /** A rated game has no undo, no pause and no hints. */
  readonly rated: boolean;
  /** True forbids undo and pause in an unrated game too, as a tournament needs. */
  readonly strict?: boolean;
  /** False keeps the engine's help from the players of an unrated game too. */
  readonly hints?: boolean;
  /** Whether a player whose passes go unheeded may call the referee. */
  readonly calls: boolean;
  /** A position to start from, in place of the empty board and any handicap stones. */
  readonly opening?: Opening;
}

export type SetupFault =
  | 'bad-size'
  | 'bad-rules'
  | 'bad-komi'
  | 'bad-handicap'
  | 'bad-clock'
  | 'bad-name'
  | 'bad-opening'
  | 'bad-frisbee'
  | 'bad-crew'
  | 'crew-needs-main-time'
  | 'rated-has-computer-crew'
  | 'rated-needs-online'
  | 'rated-needs-calls';

export const MAX_KOMI = 625;
export const MAX_NAME_LENGTH = 40;

/** An unrated game on one device, untimed unless it has a crew. `chosen` may say otherwise. */
export function setupFor(terms: Terms, players: ByColor<Player>, chosen: Partial<Setup> = {}): Setup {
  const usual = { placement: 'fixed', venue: 'device', rated: false, calls: true } as const;
  const clock: TimeControl = hasCrew({ players }) ? CREW_CLOCK : { system: 'none' };
  return { terms, players, clock, ...usual, ...chosen };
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
  if (opening && !isValidOpening(terms, opening)) return 'bad-opening';
  if (terms.frisbee && !isValidFrisbee(terms.frisbee)) return 'bad-frisbee';
  if (setup.rated && setup.venue !== 'online') return 'rated-needs-online';
  return setup.rated && !setup.calls ? 'rated-needs-calls' : faultOfCrews(setup);
}

function isValidOpening(terms: Terms, opening: Opening): boolean {
  const stones = [...opening.stones.black, ...opening.stones.white];
  if (new Set(stones).size < stones.length || !stones.every((point) => isOnBoard(terms.size, point)))
    return false;
  if (opening.firstMove === undefined) return true;
  const start = laidOut(terms, opening);
  const played = play(start, opening.firstMove);
  // Any other stone that was not thrown would fail the check of the dice.
  return played.ok && (epsOf(start) === 0 || isGivenCapture(played.value));
}

function laidOut(terms: Terms, { stones, toPlay }: Opening): Position {
  return positionOf({ terms, setup: stones, turns: [], toPlay });
}

function faultOfCrews({ players, clock, rated, delay = 0 }: Setup): SetupFault | null {
  const crews = COLORS.flatMap((color) => players[color].crew ?? []);
  if (!Number.isInteger(delay) || delay < 0 || delay > MAX_UNTIMED_DELAY) return 'bad-clock';
  if (!crews.every(isValidCrew)) return 'bad-crew';
  // The flag would fall at the very moment of a rejection.
  if (crews.length > 0 && clock.system === 'bronstein' && clock.main === 0) return 'crew-needs-main-time';
  return rated && crews.some(({ kind }) => kind !== 'people') ? 'rated-has-computer-crew' : null;
}

function handicapFits({ terms: { size, handicap }, placement, opening }: Setup): boolean {
  if (!Number.isInteger(handicap) || handicap < 0 || handicap > maxFreeHandicap(size)) return false;
  return placement === 'free' || opening !== undefined || fixedHandicap(size, handicap) !== null;
}

/** How many handicap stones Black has to place before play starts. */
export function stonesToPlace({ terms, placement, opening }: Setup): number {
  return placement === 'free' && terms.handicap > 1 && !opening ? terms.handicap : 0;
}

/** The position in which the players take over, given the free handicap stones that are down so far. */
export function firstPosition(setup: Setup, placed: readonly Point[] = []): Position {
  const { terms, opening } = setup;
  if (opening) {
    const start = laidOut(terms, opening);
    return opening.firstMove === undefined ? start : unwrap(play(start, opening.firstMove));
  }
  const black = setup.placement === 'free' ? placed : (fixedHandicap(terms.size, terms.handicap) ?? []);
  const toPlay = terms.handicap > 1 && black.length === terms.handicap ? 'white' : 'black';
  return positionOf({ terms, setup: { black, white: [] }, turns: [], toPlay });
}

/** A friendly game against a bot: undo is granted and play can always resume. */
export function isPractice(setup: Setup): boolean {
  return !isStrict(setup) && hasBot(setup);
}

export function hasBot({ players }: Setup): boolean {
  return COLORS.some((color) => players[color].bot !== undefined);
}

/** Whether it has no undo, and no pause unless it is slow. */
export function isStrict({ rated, strict = false }: Setup): boolean {
  return rated || strict;
}

export function hasCrew({ players }: Pick<Setup, 'players'>): boolean {
  return COLORS.some((color) => players[color].crew !== undefined);
}

/** How long after the start of a team's turn a verdict comes at the earliest. */
export function delayOf(setup: Setup): number {
  const { clock, delay } = setup;
  if (clock.system !== 'none') return clock.system === 'bronstein' ? clock.delay : 0;
  return delay ?? UNTIMED_DELAY[isPractice(setup) ? 'againstBot' : 'people'];
}

/** In a slow game nobody is expected at the board. Nobody is absent or idle, and only the clock decides. */
export function isSlow({ venue, clock }: Setup): boolean {
  return venue === 'online' && isOfDays(clock);
}

/** Whether a player may be helped by the engine or the referee. A lead has only the crew's one bit. */
export function allowsHints({ rated, hints = true, players }: Setup, color: Color): boolean {
  return !rated && hints && players[color].crew === undefined;
}
