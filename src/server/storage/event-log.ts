import type { TableEvent } from '../../table/events.ts';
import type { Change, Database, Sql } from './database.ts';
import { insertMany } from './insert-many.ts';
import { type Logged, LogReader } from './log-reader.ts';
import type { EventRow, RunningRow } from './schema.ts';

export interface Addition {
  readonly game: string;
  /** How many events the log must have now. */
  readonly length: number;
  readonly events: readonly TableEvent[];
  readonly receipt: string | null;
  /** What the game waits for after these events. Null once it waits for nothing. */
  readonly next: Omit<RunningRow, 'game'> | null;
  /** More that must be stored with the events, or not at all. */
  readonly alongside?: (change: Change) => Promise<void>;
}

interface Waiting {
  readonly addition: Addition;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** Each size is a statement of its own, and SQLite's connection must be able to keep them all compiled. */
const LARGEST_BATCH = 128;

/** The logs of all games. Appends that arrive together share a transaction, and so one wait for the disk. */
export class EventLog {
  readonly #db: Database;
  readonly #reader: LogReader;
  readonly #pause: () => Promise<void>;
  #waiting: Waiting[] = [];
  #writing: Promise<void> | null = null;

  /** A busy log begins one transaction in each `pause`, unless it is behind. A commit costs far more than an append, so it pays to collect them. */
  constructor(db: Database, pause = async (): Promise<void> => {}) {
    this.#db = db;
    this.#reader = new LogReader(db);
    this.#pause = pause;
  }

  /** True once the events are on disk. False, and nothing is stored, if another writer came first. */
  append(addition: Addition): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ addition, resolve, reject });
      this.#writing ??= this.#writeAll();
    });
  }

  readAfter(game: string, length: number): Promise<Logged[]> {
    return this.#reader.readAfter(game, length);
  }

  async settled(): Promise<void> {
    await this.#writing;
  }

  async #writeAll(): Promise<void> {
    do {
      await new Promise(setImmediate);
      const batch = this.#nextBatch();
      const additions = batch.map(({ addition }) => addition);
      const pause = batch.length > 1 && batch.length < LARGEST_BATCH && this.#pause();
      try {
        const stored = await this.#db.change((change) => writeAdditions(change, additions));
        for (const { addition, resolve } of batch) resolve(stored.has(addition.game));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
      await pause;
    } while (this.#waiting.length > 0);
    this.#writing = null;
  }

  /** At most one addition a game, in the order of their ids, so that two nodes never wait for each other. */
  #nextBatch(): Waiting[] {
    const batch = new Map<string, Waiting>();
    const later: Waiting[] = [];
    for (const waiting of this.#waiting) {
      if (batch.size === LARGEST_BATCH || batch.has(waiting.addition.game)) later.push(waiting);
      else batch.set(waiting.addition.game, waiting);
    }
    this.#waiting = later;
    return [...batch.values()].sort((a, b) => (a.addition.game < b.addition.game ? -1 : 1));
  }
}

/** Stores additions of different games, and gives the games whose addition won its place in the log. */
export async function writeAdditions(change: Change, additions: readonly Addition[]): Promise<Set<string>> {
  const { sql } = change;
  const firsts = additions.map((addition) => rowsOf(addition)[0]);
  const won = await insertMany(sql, firsts, (rows) =>
    sql
      .insertInto('events')
      .values(rows)
      .onConflict((row) => row.doNothing())
      .returning('game'),
  );
  const stored = new Set(won.map(({ game }) => game));
  const winners = additions.filter(({ game }) => stored.has(game));
  const rest = winners.flatMap((addition) => (addition.events.length > 1 ? rowsOf(addition).slice(1) : []));
  if (rest.length > 0) await sql.insertInto('events').values(rest).execute();
  await noteProgress(sql, winners);
  for (const { game, alongside } of winners) {
    change.announce('log', game);
    if (alongside) await alongside(change);
  }
  return stored;
}

function rowsOf({ game, length, events, receipt }: Addition): EventRow[] {
  return events.map((event, index) => ({
    game,
    number: length + index,
    body: JSON.stringify(event),
    receipt: index === 0 ? receipt : null,
  }));
}

async function noteProgress(sql: Sql, additions: readonly Addition[]): Promise<void> {
  const rows = additions.flatMap(({ game, next }) => (next ? [{ game, ...next }] : []));
  const over = additions.filter(({ next }) => !next).map(({ game }) => game);
  if (rows.length > 0) await insertMany(sql, rows, (some) => upsertRunning(sql, some));
  if (over.length > 0) await sql.deleteFrom('running').where('game', 'in', over).execute();
}

function upsertRunning(sql: Sql, rows: readonly RunningRow[]) {
  return sql
    .insertInto('running')
    .values(rows)
    .onConflict((row) =>
      row.column('game').doUpdateSet(({ ref, eb }) => ({
        to_play: ref('excluded.to_play'),
        due: ref('excluded.due'),
        held: ref('excluded.held'),
        waits_for: ref('excluded.waits_for'),
        remind_at: eb
          .case()
          .when(ref('running.waits_for'), '=', ref('excluded.waits_for'))
          .then(ref('running.remind_at'))
          .else(ref('excluded.remind_at'))
          .end(),
      })),
    );
}

/** The events of a game that a player's own messages led to. */
export async function eventsSentBy(
  sql: Sql,
  player: string,
  game: string,
): Promise<{ readonly number: number; readonly event: TableEvent }[]> {
  const own = sql.selectFrom('events').select(['number', 'body']).where('game', '=', game);
  const rows = await own.where('receipt', 'like', `${player} %`).orderBy('number').execute();
  return rows.map(({ number, body }) => ({ number, event: JSON.parse(body) }));
}
