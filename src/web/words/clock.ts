import { type Clock, isInOvertime, SECOND, type TimeControl, timeToFlag } from '../../rules/clock.ts';
import { some } from './app.ts';

export interface ClockFace {
  readonly time: string;
  /** What comes after this time, or what kind of time it is. */
  readonly note: string;
  /** The same, for a screen reader. */
  readonly spoken: string;
  readonly overtime: boolean;
  /** The game is about to be lost on time. */
  readonly urgent: boolean;
}

const URGENT = 10 * SECOND;

/** Rounded up, so that 0:00 shows only once the time is gone. */
export function formatTime(time: number): string {
  const seconds = Math.ceil(time / SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export function clockFace(control: TimeControl, clock: Clock): ClockFace {
  const overtime = isInOvertime(control, clock);
  const time = formatTime(overtime ? clock.period : clock.main);
  const note = overtime ? overtimeNote(control, clock) : mainTimeNote(control, clock);
  const spoken = [`${time} of ${overtime ? 'overtime' : 'main time'}`, note].filter(Boolean).join(', ');
  return { time, note, spoken, overtime, urgent: timeToFlag(control, clock) <= URGENT };
}

function overtimeNote({ system }: TimeControl, { count, period }: Clock): string {
  if (period === 0) return 'out of time';
  if (system === 'canadian') return `for ${some(count, 'move')}`;
  return count === 1 ? 'last period' : `${count} periods`;
}

function mainTimeNote(control: TimeControl, clock: Clock): string {
  const seconds = (time: number): string => `${Math.ceil(time / SECOND)} s`;
  switch (control.system) {
    case 'fischer':
      return `+${seconds(control.increment)}`;
    case 'bronstein':
      return `${seconds(clock.period)} delay`;
    case 'byo-yomi':
      return `then ${control.periods}×${seconds(control.period)}`;
    case 'canadian':
      return `then ${formatTime(control.period)}/${control.stones}`;
    default:
      return '';
  }
}
