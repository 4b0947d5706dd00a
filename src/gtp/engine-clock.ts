import type { TimeLeft } from '../bots/bot.ts';

/** In seconds. Absolute time is a control whose `period` is 0. */
export interface TimeControl {
  readonly overtime: 'canadian' | 'byo-yomi';
  readonly main: number;
  readonly period: number;
  /** Stones to a Canadian period, or the number of byo-yomi periods. */
  readonly count: number;
}

/** A player's clock as `time_left` gives it. */
export interface Reading {
  readonly seconds: number;
  /** 0 in main time; then the stones or the periods that remain. */
  readonly count: number;
}

export function absoluteTime(main: number): TimeControl {
  return { overtime: 'canadian', main, period: 0, count: 0 };
}

export function timeLeftOf(control: TimeControl, { seconds, count }: Reading): TimeLeft {
  const share = (time: number, stones: number): number =>
    control.overtime === 'canadian' ? time / stones : time;
  // Further byo-yomi periods are kept for a slow connection, not spent on thought.
  if (count > 0) return { main: 0, perMove: share(seconds, count), limit: seconds };
  const perMove = control.period > 0 ? share(control.period, control.count) : 0;
  return { main: seconds, perMove, limit: seconds + control.period };
}

/** The clock after a move that took `spent` seconds. Controllers need not send `time_left`, so we keep our own. */
export function afterMove(control: TimeControl, reading: Reading, spent: number): Reading {
  const seconds = reading.seconds - spent;
  if (control.period === 0 || (reading.count === 0 && seconds > 0)) {
    return { seconds: Math.max(0, seconds), count: reading.count };
  }
  if (reading.count === 0)
    return afterMove(control, { seconds: control.period, count: control.count }, -seconds);
  if (control.overtime === 'byo-yomi') {
    const lost = Math.max(0, Math.ceil(-seconds / control.period));
    return { seconds: control.period, count: Math.max(1, reading.count - lost) };
  }
  if (reading.count === 1) return { seconds: control.period, count: control.count };
  return { seconds: Math.max(0, seconds), count: reading.count - 1 };
}
