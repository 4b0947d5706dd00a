// The new-game form's values, and the way between them and a game's setup.
import { type BotId, isBotId } from '../../bots/ids.ts';
import { type ClockSystem, MINUTE, SECOND, type TimeControl } from '../../rules/clock.ts';
import { type ByColor, byColor, type Color } from '../../rules/color.ts';
import { defaultKomi, type RulesName } from '../../rules/rule-set.ts';
import { type Setup, setupFor } from '../../table/setup.ts';
import { solePerson } from '../game/seats.ts';
import { COLOR_NAMES } from '../words/app.ts';
import { botPlayer } from '../words/bots.ts';
import { GAME } from '../words/game.ts';

export const BOARDS = ['9', '13', '19', 'other'] as const;

/** Numbers are the text as typed. */
export interface ClockDraft {
  readonly system: ClockSystem;
  readonly minutes: string;
  /** The increment, delay or period. */
  readonly seconds: string;
  /** The periods, or the moves in each. */
  readonly count: string;
}

export interface Draft {
  readonly opponent: BotId | 'friend';
  readonly color: Color | 'random';
  readonly names: ByColor<string>;
  readonly board: (typeof BOARDS)[number];
  readonly width: string;
  readonly height: string;
  readonly rules: RulesName;
  readonly handicap: string;
  readonly placement: Setup['placement'];
  /** Null while it follows the rules and the handicap. */
  readonly komi: string | null;
  readonly clock: ClockDraft;
  readonly calls: boolean;
}

export const USUAL_CLOCKS: Readonly<Record<ClockSystem, TimeControl>> = {
  none: { system: 'none' },
  absolute: { system: 'absolute', main: 10 * MINUTE },
  fischer: { system: 'fischer', main: 5 * MINUTE, increment: 10 * SECOND },
  bronstein: { system: 'bronstein', main: 5 * MINUTE, delay: 10 * SECOND },
  'byo-yomi': { system: 'byo-yomi', main: 5 * MINUTE, period: 30 * SECOND, periods: 3 },
  canadian: { system: 'canadian', main: 5 * MINUTE, period: 3 * MINUTE, stones: 10 },
};

/** Unlike `Number`, it does not read an empty field as 0. */
function numberIn(text: string): number {
  return text.trim() === '' ? Number.NaN : Number(text);
}

export function komiOf({ komi, rules, handicap }: Draft): string {
  return komi ?? String(defaultKomi(rules, Number(handicap)));
}

/** The setup may be faulty: see `faultOf`. `luck` is the colour that "either" stands for. */
export function setupOf(draft: Draft, luck: Color): Setup {
  const { opponent, board, rules, placement, calls } = draft;
  const lines = (custom: string): number => numberIn(board === 'other' ? custom : board);
  const size = { width: lines(draft.width), height: lines(draft.height) };
  const terms = { size, rules, komi: numberIn(komiOf(draft)), handicap: Number(draft.handicap) };
  const own = draft.color === 'random' ? luck : draft.color;
  const players = byColor((color) => {
    if (opponent === 'friend') return { name: draft.names[color].trim() || COLOR_NAMES[color] };
    return color === own ? { name: GAME.you } : botPlayer(opponent);
  });
  return setupFor(terms, players, { placement, calls, clock: controlOf(draft.clock) });
}

export function draftOf(setup: Setup): Draft {
  const { size, rules, handicap, komi } = setup.terms;
  const bot = setup.players.black.bot ?? setup.players.white.bot;
  return {
    opponent: bot !== undefined && isBotId(bot) ? bot : 'friend',
    color: solePerson(setup) ?? 'black',
    names: byColor((color) => (bot === undefined ? setup.players[color].name : COLOR_NAMES[color])),
    board: BOARDS.find((lines) => Number(lines) === size.width && size.width === size.height) ?? 'other',
    width: String(size.width),
    height: String(size.height),
    rules,
    handicap: String(handicap),
    placement: setup.placement,
    komi: komi === defaultKomi(rules, handicap) ? null : String(komi),
    clock: clockDraftOf(setup.clock),
    calls: setup.calls,
  };
}

function controlOf({ system, minutes, seconds, count }: ClockDraft): TimeControl {
  const main = Math.round(numberIn(minutes) * MINUTE);
  const time = Math.round(numberIn(seconds) * SECOND);
  switch (system) {
    case 'none':
      return { system };
    case 'absolute':
      return { system, main };
    case 'fischer':
      return { system, main, increment: time };
    case 'bronstein':
      return { system, main, delay: time };
    case 'byo-yomi':
      return { system, main, period: time, periods: numberIn(count) };
    case 'canadian':
      return { system, main, period: time, stones: numberIn(count) };
  }
}

export function clockDraftOf(control: TimeControl): ClockDraft {
  const parts: Partial<Record<'main' | 'increment' | 'delay' | 'period' | 'periods' | 'stones', number>> &
    Pick<TimeControl, 'system'> = control;
  return {
    system: control.system,
    minutes: String((parts.main ?? 0) / MINUTE),
    seconds: String((parts.increment ?? parts.delay ?? parts.period ?? 0) / SECOND),
    count: String(parts.periods ?? parts.stones ?? 0),
  };
}
