import { ok, type Result } from '../rules/result.ts';
import { concerns } from '../table/audience.ts';
import type { Command, Refusal } from '../table/commands.ts';
import { sideOfCrew } from '../table/crew/seats.ts';
import { decide, followsTick } from '../table/decide.ts';
import { EVENT_VERSION, type TableEvent } from '../table/events.ts';
import { evolve } from '../table/evolve.ts';
import { type LogFault, newLog, replay } from '../table/log.ts';
import type { Setup, SetupFault } from '../table/setup.ts';
import type { Table } from '../table/state.ts';
import { isOverdue, nextDeadline } from '../table/timing.ts';
import { type TableView, type Viewer, viewFor } from '../table/view.ts';
import { Alarm } from './alarm.ts';
import { JobRunner, type Trouble } from './job-runner.ts';
import { jobsFor } from './jobs.ts';
import { randomSeed, type Surroundings, SYSTEM_TIME, type Time } from './ports.ts';
import { Queue } from './queue.ts';

export type { Surroundings, Trouble };

type Answer = Result<readonly TableEvent[], Refusal>;

const TICK: Command = { by: 'host', type: 'tick' };

/** Runs one table: takes commands in order, logs their events, keeps the time and the dice, and asks the computer. */
export class Host {
  #table: Table;
  #length: number;
  #journalTrouble: Trouble | null = null;
  #closed = false;
  readonly #alarm: Alarm;
  readonly #listeners = new Set<(events: readonly TableEvent[]) => void>();
  readonly #queue = new Queue();
  readonly #jobs: JobRunner;
  readonly #surroundings: Surroundings;
  readonly #time: Time;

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

  private constructor(table: Table, length: number, surroundings: Surroundings) {
    this.#table = table;
    this.#length = length;
    this.#surroundings = surroundings;
    this.#time = surroundings.time ?? SYSTEM_TIME;
    this.#alarm = new Alarm(this.#time, () => this.#sendOwn(TICK));
    this.#jobs = new JobRunner({
      run: (job, signal) => job.run(surroundings.minds, this.#time.now(), signal),
      send: (command) => this.send(command),
      troubleChanged: () => this.#tell([]),
    });
  }

  /** The whole game, secrets included. Show people `view`. */
  get table(): Table {
    return this.#table;
  }

  get trouble(): Trouble | null {
    return this.#journalTrouble ?? this.#jobs.trouble;
  }

  /** Whether a bot, the referee or a computer crew is thinking for this host. */
  get busy(): boolean {
    return this.#jobs.busy;
  }

  view(viewer: Viewer): TableView {
    return viewFor(this.#table, viewer);
  }

  /** Hears of new events once they are stored, and with none of a change in `trouble`. Returns its undoing. */
  subscribe(listener: (events: readonly TableEvent[]) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Hears a viewer's view whenever something happens that the viewer may know of, and at no other time. */
  watch(viewer: Viewer, listener: (view: TableView) => void): () => void {
    return this.subscribe((events) => {
      if (events.some((event) => concerns(event, viewer))) listener(this.view(viewer));
    });
  }

  /**
   * Resolves once the command is refused or its events are stored. Rejects, changing nothing, if they cannot be.
   * A command is timed by its arrival and a crew's goes last, so a crew can cost nobody time on the clock.
   * The `envelope` is for the journal.
   */
  send(command: Command, envelope?: unknown): Promise<Answer> {
    const arrival = this.#time.now();
    const yields = sideOfCrew(command.by) !== null || command.type === 'advice';
    return this.#inOrder(() => this.#execute(command, arrival, envelope), yields);
  }

  /** Reads what another host has added to the journal. */
  async catchUp(): Promise<void> {
    await this.#inOrder(() => this.#readJournal(), false);
  }

  /** Tries again whatever failed, and starts any job that waits. */
  retry(): void {
    this.#jobs.forgetFailures();
    this.#setJournalTrouble(null);
    this.#sendOwn(TICK);
  }

  /** Stops the timers and drops answers that are still to come. */
  close(): void {
    this.#closed = true;
    this.#listeners.clear();
    this.#jobs.assign([], () => false);
    this.#alarm.set(null);
  }

  #inOrder<T>(task: () => Promise<T>, yields: boolean): Promise<T> {
    return this.#queue.run(
      async () => {
        const length = this.#length;
        try {
          const value = await task();
          this.#plan();
          return value;
        } catch (error) {
          // What was stored before the failure may have set a new deadline.
          if (this.#length > length) this.#plan();
          throw error;
        }
      },
      { yields },
    );
  }

  #sendOwn(command: Command): void {
    this.send(command).catch((cause) => this.#setJournalTrouble({ who: 'journal', cause }));
  }

  async #execute(command: Command, now: number, envelope: unknown): Promise<Answer> {
    for (;;) {
      const next = (await this.#dueBefore(command, now)) ?? command;
      const decision = decide(this.#table, next, now);
      if (decision.ok && decision.value.length > 0) {
        const isOwn = next === command;
        if ((await this.#store(decision.value, next, isOwn ? envelope : undefined)) && isOwn) return decision;
      } else if (command === TICK || !(await this.#readJournal())) {
        // Unless another host has got ahead of this one, there is nothing more to judge it by.
        return decision;
      }
    }
  }

  /** What has to be logged before a command can be judged: an outage, the dice, or a deadline that has passed. */
  async #dueBefore(command: Command, now: number): Promise<Command | undefined> {
    const table = this.#table;
    const { outages, newSeed = randomSeed } = this.#surroundings;
    const reports = ((await outages?.(table.at)) ?? []).map(
      ({ since, until }): Command => ({ by: 'host', type: 'outage', since, until }),
    );
    if (table.setup.terms.frisbee && !table.dice && command.type !== 'outage')
      reports.push({ by: 'host', type: 'seed', seed: newSeed() });
    if (followsTick(command) && isOverdue(table, now)) reports.push(TICK);
    return reports.find((report) => {
      const decision = decide(table, report, now);
      return decision.ok && decision.value.length > 0;
    });
  }

  /** False if another host wrote first. Its events are then read, so that the command can be judged again. */
  async #store(events: readonly TableEvent[], command: Command, envelope: unknown): Promise<boolean> {
    const { journal } = this.#surroundings;
    const table = events.reduce(evolve, this.#table);
    if (!journal || (await journal.append(events, this.#length, { command, table, envelope }))) {
      this.#take(events, table);
      return true;
    }
    if (await this.#readJournal()) return false;
    throw new Error('The journal refuses events but has no newer ones');
  }

  /** Whether there was anything new. */
  async #readJournal(): Promise<boolean> {
    const events = (await this.#surroundings.journal?.readAfter(this.#length)) ?? [];
    if (events.some(({ v }) => v > EVENT_VERSION))
      throw new Error('A newer version has written to this game');
    if (events.length > 0) this.#take(events, events.reduce(evolve, this.#table));
    return events.length > 0;
  }

  #take(events: readonly TableEvent[], table: Table): void {
    this.#table = table;
    this.#length += events.length;
    this.#journalTrouble = null;
    this.#tell(events);
  }

  #tell(events: readonly TableEvent[]): void {
    for (const listener of this.#listeners) listener(events);
  }

  #setJournalTrouble(trouble: Trouble | null): void {
    if (trouble === this.#journalTrouble) return;
    this.#journalTrouble = trouble;
    this.#tell([]);
  }

  /** Sets the alarm, and starts the jobs that the game now waits for. */
  #plan(): void {
    if (this.#closed) return;
    this.#alarm.set(nextDeadline(this.#table));
    this.#jobs.assign(jobsFor(this.#table), this.#surroundings.mayWork ?? (() => true));
  }
}
