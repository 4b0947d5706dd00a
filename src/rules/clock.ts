/** How a game is timed. Every duration here is in milliseconds. */
export type TimeControl =
  | { readonly system: 'none' }
  | { readonly system: 'absolute'; readonly main: number }
  /** `increment` is added after each move. */
  | { readonly system: 'fischer'; readonly main: number; readonly increment: number }
  /** The first `delay` of each move is free. What is not used of it is not saved. */
  | { readonly system: 'bronstein'; readonly main: number; readonly delay: number }
  /** After the main time, a move made within a period keeps that period. */
  | { readonly system: 'byo-yomi'; readonly main: number; readonly period: number; readonly periods: number }
  /** After the main time, each period has to last for `stones` moves. */
  | { readonly system: 'canadian'; readonly main: number; readonly period: number; readonly stones: number };

export type ClockSystem = TimeControl['system'];

/** What one player has left. */
export interface Clock {
  readonly main: number;
  /** What is left of the overtime period, or of the Bronstein delay. */
  readonly period: number;
  /** Byo-yomi periods, this one included, or the moves still owed in this Canadian period. */
  readonly count: number;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** Of any one time, and of what a Fischer clock can save up. */
export const MAX_DURATION = 28 * DAY;
export const MAX_OVERTIME_COUNT = 100;

export function isValidControl(control: TimeControl): boolean {
  const within = (value: number, least: number, most = MAX_DURATION): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  switch (control.system) {
    case 'none':
      return true;
    case 'absolute':
      return within(control.main, SECOND);
    case 'fischer':
      return within(control.main, SECOND) && within(control.increment, 0);
    case 'bronstein':
      return within(control.main, 0) && within(control.delay, SECOND);
    case 'byo-yomi':
    case 'canadian': {
      const { main, period, count } = startClock(control);
      return within(main, 0) && within(period, SECOND) && within(count, 1, MAX_OVERTIME_COUNT);
    }
    default:
      return false;
  }
}

/** So many days for each move, with nothing saved up. */
export function daysAMove(days: number): TimeControl {
  return { system: 'byo-yomi', main: 0, period: days * DAY, periods: 1 };
}

/** The days of a control that `daysAMove` could have made, or else null. */
export function daysAMoveIn(control: TimeControl): number | null {
  const isPlain = control.system === 'byo-yomi' && control.main === 0 && control.periods === 1;
  return isPlain && control.period % DAY === 0 ? control.period / DAY : null;
}

/** Whether a player can have a day or more for one move. */
export function isOfDays(control: TimeControl): boolean {
  return control.system !== 'none' && timeToFlag(control, pressClock(control, startClock(control))) >= DAY;
}

export function startClock(control: TimeControl): Clock {
  switch (control.system) {
    case 'none':
      return { main: 0, period: 0, count: 0 };
    case 'absolute':
    case 'fischer':
      return { main: control.main, period: 0, count: 0 };
    case 'bronstein':
      return { main: control.main, period: control.delay, count: 0 };
    case 'byo-yomi':
      return { main: control.main, period: control.period, count: control.periods };
    case 'canadian':
      return { main: control.main, period: control.period, count: control.stones };
  }
}

/** How long the player may think before the flag falls. Infinite without a clock. */
export function timeToFlag(control: TimeControl, { main, period, count }: Clock): number {
  if (control.system === 'none') return Number.POSITIVE_INFINITY;
  const laterPeriods = control.system === 'byo-yomi' ? Math.max(0, count - 1) * control.period : 0;
  return main + period + laterPeriods;
}

/** The clock after more thought about the same move. It stops at zero. */
export function runClock(control: TimeControl, clock: Clock, elapsed: number): Clock {
  if (control.system === 'none') return clock;
  const left = Math.max(0, timeToFlag(control, clock) - elapsed);
  if (control.system === 'bronstein') {
    const main = Math.min(clock.main, left);
    return { ...clock, main, period: left - main };
  }
  if (elapsed <= clock.main) return { ...clock, main: clock.main - elapsed };
  if (control.system !== 'byo-yomi') return { ...clock, main: 0, period: left };
  const count = Math.ceil(left / control.period);
  return { main: 0, period: left - Math.max(0, count - 1) * control.period, count };
}

/** The clock once its owner has moved in time. */
export function pressClock(control: TimeControl, clock: Clock): Clock {
  switch (control.system) {
    case 'fischer':
      return { ...clock, main: Math.min(clock.main + control.increment, MAX_DURATION) };
    case 'bronstein':
      return { ...clock, period: control.delay };
    case 'byo-yomi':
      return { ...clock, period: control.period };
    case 'canadian':
      if (!isInOvertime(control, clock)) return clock;
      return clock.count > 1 ? { ...clock, count: clock.count - 1 } : { ...startClock(control), main: 0 };
    default:
      return clock;
  }
}

export function isInOvertime({ system }: TimeControl, { main }: Clock): boolean {
  return main === 0 && (system === 'byo-yomi' || system === 'canadian');
}

/** Whether a stored value is a time that can be shown as a date. */
export function isDate(value: unknown): value is number {
  return typeof value === 'number' && !Number.isNaN(new Date(value).getTime());
}
