// What a host needs from its surroundings.
import type { Choice, TimeLeft } from '../bots/bot.ts';
import type { Color } from '../rules/color.ts';
import type { Findings } from '../rules/findings.ts';
import type { Move } from '../rules/point.ts';
import type { Turn } from '../rules/position.ts';
import type { GameRecord } from '../rules/record.ts';
import type { Command } from '../table/commands.ts';
import type { Opinion } from '../table/crew/messages.ts';
import type { ComputerCrew } from '../table/crew/seats.ts';
import type { Proposal } from '../table/crew/state.ts';
import type { TableEvent } from '../table/events.ts';
import type { Table } from '../table/state.ts';

export interface Surroundings {
  readonly minds: Minds;
  /** Default: the system's. */
  readonly time?: Time;
  /** Without one the game lives only in memory. */
  readonly journal?: Journal;
  /** Draws the secret of a Frisbee game's dice. Default: `randomSeed`. */
  readonly newSeed?: () => string;
  /** The outages that ended after a time, earliest first. They are logged before anything else is judged. */
  readonly outages?: (after: number) => Promise<readonly Outage[]>;
  /** Asked before a job is started. If another host does the jobs, say no, and `retry` to take over. */
  readonly mayWork?: () => boolean;
}

/** A time during which nobody ran the game. */
export interface Outage {
  readonly since: number;
  readonly until: number;
}

export interface Time {
  /** In milliseconds. */
  now(): number;
  /** Calls back once, unless the function returned is called first. */
  after(delay: number, callback: () => void): () => void;
  /** Whether its timers keep pace with `now`. Those of a device that has slept do not. */
  readonly isSteady?: boolean;
}

export interface MoveRequest {
  readonly bot: string;
  readonly record: GameRecord;
  readonly timeLeft?: TimeLeft;
  /** A lead's first choice, when its second is wanted. */
  readonly avoid?: readonly Move[];
  /** Whether the crew has rejected that first choice. */
  readonly vetoed?: boolean;
}

export interface AdviceRequest {
  readonly crew: ComputerCrew;
  readonly record: GameRecord;
  /** With one, only the proposal is looked at, and more closely. */
  readonly proposal: Proposal | null;
  /** How often the crew has already spoken in this turn. Each time it looks deeper. */
  readonly given: number;
}

export interface VetoRequest {
  /** The game up to the turn of the veto. */
  readonly record: GameRecord;
  readonly proposed: Move;
  readonly played: Move;
}

/**
 * The bots and the referee, wherever they think. Only plain data crosses, so that it can be another thread.
 * `signal` is aborted once the answer is no longer wanted. They may then reject, or take no notice.
 */
export interface Minds {
  choose(request: MoveRequest, signal?: AbortSignal): Promise<Choice>;
  examine(record: GameRecord, signal?: AbortSignal): Promise<Findings>;
  decidedFor(record: GameRecord, signal?: AbortSignal): Promise<Color | null>;
  playOut(record: GameRecord, signal?: AbortSignal): Promise<Turn[]>;
  /** For a game that an organiser breaks off. Default: `playOut`. */
  playOutInHaste?(record: GameRecord, signal?: AbortSignal): Promise<Turn[]>;
  advise(request: AdviceRequest, signal?: AbortSignal): Promise<Opinion>;
  /** The points that a veto saved, or below 0 cost. */
  appraiseVeto(request: VetoRequest, signal?: AbortSignal): Promise<number>;
}

/** Something that the game waits for and that no person will supply. */
export interface Job {
  /** The same for as long as the same answer is wanted. */
  readonly key: string;
  readonly who: 'bot' | 'referee';
  run(minds: Minds, now: number, signal: AbortSignal): Promise<Command>;
}

/** The command behind some events, and the table after them. */
export interface CommandResult {
  readonly command: Command;
  readonly table: Table;
  /** Whatever was sent with the command. */
  readonly envelope?: unknown;
}

/** One game's stored log, which other hosts may be writing too. */
export interface Journal {
  /** Adds events after the first `length`. False, and nothing is added, if the log is longer than that. */
  append(events: readonly TableEvent[], length: number, result: CommandResult): Promise<boolean>;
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

/** 256 bits, in hexadecimal. Unlike the rest of `crypto`, `getRandomValues` needs no secure context. */
export function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
