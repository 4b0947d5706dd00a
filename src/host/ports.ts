// What a host needs from its surroundings.
import type { Choice, TimeLeft } from '../bots/bot.ts';
import type { Color } from '../rules/color.ts';
import type { Findings } from '../rules/findings.ts';
import type { Turn } from '../rules/position.ts';
import type { GameRecord } from '../rules/record.ts';
import type { TableEvent } from '../table/events.ts';

export interface Time {
  /** In milliseconds. */
  now(): number;
  /** Calls back once, unless the function returned is called first. */
  after(delay: number, callback: () => void): () => void;
}

export interface MoveRequest {
  readonly bot: string;
  readonly record: GameRecord;
  readonly timeLeft?: TimeLeft;
}

/** The bots and the referee, wherever they think. Only plain data crosses, so that it can be another thread. */
export interface Minds {
  choose(request: MoveRequest): Promise<Choice>;
  examine(record: GameRecord): Promise<Findings>;
  decidedFor(record: GameRecord): Promise<Color | null>;
  playOut(record: GameRecord): Promise<Turn[]>;
}

/** One game's stored log, which other hosts may be writing too. */
export interface Journal {
  /** Adds events after the first `length`. False, and nothing is added, if the log is longer than that. */
  append(events: readonly TableEvent[], length: number): Promise<boolean>;
  /** The events after the first `length`. */
  readAfter(length: number): Promise<readonly TableEvent[]>;
}

/** The longest wait that `setTimeout` can hold. A host that is woken early sets its alarm again. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

export const SYSTEM_TIME: Time = {
  now: () => Date.now(),
  after(delay, callback) {
    const timer = setTimeout(callback, Math.min(delay, LONGEST_TIMEOUT));
    return () => clearTimeout(timer);
  },
};
