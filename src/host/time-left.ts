import type { TimeLeft } from '../bots/bot.ts';
import { type Clock, SECOND, type TimeControl, timeToFlag } from '../rules/clock.ts';

/** A clock as a bot plans with it. */
export function timeLeftOn(control: TimeControl, clock: Clock): TimeLeft | undefined {
  if (control.system === 'none') return undefined;
  return {
    main: clock.main / SECOND,
    perMove: freeTime(control, clock) / SECOND,
    limit: timeToFlag(control, clock) / SECOND,
  };
}

function freeTime(control: TimeControl, { period, count }: Clock): number {
  if (control.system === 'fischer') return control.increment;
  return control.system === 'canadian' ? period / count : period;
}
