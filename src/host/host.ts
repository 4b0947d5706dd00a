import { ok, type Result } from '../rules/result.ts';
import type { Command, Refusal } from '../table/commands.ts';
import { decide } from '../table/decide.ts';
import { EVENT_VERSION, type TableEvent } from '../table/events.ts';
import { evolve } from '../table/evolve.ts';
import { type LogFault, newLog, replay } from '../table/log.ts';
import type { Setup, SetupFault } from '../table/setup.ts';
import type { Table } from '../table/state.ts';
import { isOverdue, nextDeadline } from '../table/timing.ts';
import { type TableView, type Viewer, viewFor } from '../table/view.ts';
import { type Chore, choreFor } from './chores.ts';
import { type Journal, type Minds, SYSTEM_TIME, type Time } from './ports.ts';

export interface Surroundings {
  readonly minds: Minds;
  /** Default: the system's. */
  readonly time?: Time;
  /** Without one the game lives only in memory. */
  readonly journal?: Journal;
}

/** Why the game is stuck until `retry` is called. */
export interface Trouble {
  readonly who: Chore['who'] | 'journal';
  readonly cause: unknown;
}

/** How often a bot or the referee is asked before its failure is reported. */
const ATTEMPTS = 2;

/** Runs one table: takes commands in order, logs their events, keeps the time, and asks bots and the referee. */
export class Host {
  #table: Table;
  #length: number;
  #queue: Promise<unknown> = Promise.resolve();
  #chore: Chore | null = null;
  #trouble: Trouble | null = null;
  #cancelAlarm = (): void => {};
  #closed = false;
  readonly #listeners = new Set<(events: readonly TableEvent[]) => void>();
  readonly #minds: Minds;
  readonly #time: Time;
  readonly #journal: Journal | undefined;

  /** Starts a game that is kept nowhere. To keep one, store `newLog` and `open` that. */
  static start(
    setup: Setup,
    surroundings: Omit<Surroundings, 'journal'>,
  ): Result<Host, SetupFault | LogFault> {
    const log = newLog(setup, (surroundings.time ?? SYSTEM_TIME).now());
    return log.ok ? Host.open(log.value, surroundings) : log;
  }

  /** Takes up a logged game. If nobody has run it since `idleSince`, that time is charged to nobody. */
  static open(
    log: readonly TableEvent[],
    surroundings: Surroundings,
    idleSince?: number,
  ): Result<Host, LogFault> {
    const table = replay(log);
    if (!table.ok) return table;
    const host = new Host(table.value, log.length, surroundings);
    host.#sendOwn(idleSince === undefined ? TICK : { by: 'host', type: 'outage', since: idleSince });
    return ok(host);
  }

  private constructor(table: Table, length: number, { minds, time = SYSTEM_TIME, journal }: Surroundings) {
    this.#table = table;
    this.#length = length;
    this.#minds = minds;
    this.#time = time;
    this.#journal = journal;
  }

  get trouble(): Trouble | null {
    return this.#trouble;
  }

  view(viewer: Viewer): TableView {
    return viewFor(this.#table, viewer);
  }

  /** Hears of new events once they are stored, and with none of a change in `trouble`. Returns its undoing. */
  subscribe(listener: (events: readonly TableEvent[]) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves once the command is refused or its events are stored. Rejects, changing nothing, if they cannot be. */
  send(command: Command): Promise<Result<readonly TableEvent[], Refusal>> {
    return this.#inOrder(async () => {
      if (command.by !== 'host' && isOverdue(this.#table, this.#time.now())) await this.#execute(TICK);
      return this.#execute(command);
    });
  }

  /** Reads what another host has added to the journal. */
  catchUp(): Promise<void> {
    return this.#inOrder(() => this.#readJournal());
  }

  /** Tries again whatever failed. */
  retry(): void {
    this.#chore = null;
    this.#setTrouble(null);
    this.#sendOwn(TICK);
  }

  /** Stops the timers and drops answers that are still to come. */
  close(): void {
    this.#closed = true;
    this.#chore = null;
    this.#cancelAlarm();
    this.#listeners.clear();
  }

  #inOrder<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(task).then((value) => {
      this.#plan();
      return value;
    });
    // The caller hears of a failure. The queue only has to outlive it.
    this.#queue = done.catch(() => {});
    return done;
  }

  #sendOwn(command: Command): void {
    this.send(command).catch((cause) => this.#setTrouble({ who: 'journal', cause }));
  }

  async #execute(command: Command): Promise<Result<readonly TableEvent[], Refusal>> {
    for (;;) {
      const decision = decide(this.#table, command, this.#time.now());
      if (!decision.ok || decision.value.length === 0) return decision;
      const length = this.#length;
      if (!this.#journal || (await this.#journal.append(decision.value, length))) {
        this.#take(decision.value);
        return decision;
      }
      // Another host wrote first, so the command is judged again in the light of that.
      await this.#readJournal();
      if (this.#length === length) throw new Error('The journal refuses events but has no newer ones');
    }
  }

  async #readJournal(): Promise<void> {
    const events = (await this.#journal?.readAfter(this.#length)) ?? [];
    if (events.some(({ v }) => v > EVENT_VERSION))
      throw new Error('A newer version has written to this game');
    if (events.length > 0) this.#take(events);
  }

  #take(events: readonly TableEvent[]): void {
    this.#table = events.reduce(evolve, this.#table);
    this.#length += events.length;
    for (const listener of this.#listeners) listener(events);
  }

  #setTrouble(trouble: Trouble | null): void {
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    for (const listener of this.#listeners) listener([]);
  }

  /** Sets the alarm, and starts the chore that the game now waits for. */
  #plan(): void {
    if (this.#closed) return;
    this.#cancelAlarm();
    const deadline = nextDeadline(this.#table);
    if (deadline !== null)
      this.#cancelAlarm = this.#time.after(Math.max(0, deadline - this.#time.now()), () =>
        this.#sendOwn(TICK),
      );
    const chore = choreFor(this.#table);
    if (chore?.key === this.#chore?.key) return;
    this.#chore = chore;
    this.#setTrouble(null);
    if (chore) void this.#work(chore);
  }

  async #work(chore: Chore): Promise<void> {
    const isWanted = (): boolean => this.#chore === chore;
    let cause: unknown;
    for (let attempt = 0; attempt < ATTEMPTS && isWanted(); attempt++) {
      try {
        const command = await chore.run(this.#minds, this.#time.now());
        if (!isWanted()) return;
        const answer = await this.send(command);
        if (answer.ok) return;
        cause = new Error(`The table refused "${command.type}": ${answer.error}`);
      } catch (error) {
        cause = error;
      }
    }
    if (isWanted()) this.#setTrouble({ who: chore.who, cause });
  }
}

const TICK: Command = { by: 'host', type: 'tick' };
