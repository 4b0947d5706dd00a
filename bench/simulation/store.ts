// One database for several nodes. The SQL runs in a real SQLite in memory; the way to it is slow, and fails.
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  DummyDriver,
  Kysely,
  type QueryResult,
} from 'kysely';
import { Database, type Listener, type Notice } from '../../src/server/storage/database.ts';
import { SqliteConnection } from '../../src/server/storage/sqlite-connection.ts';
import { sqliteDialect } from '../../src/server/storage/sqlite-driver.ts';
import { Turns } from '../../src/server/storage/turns.ts';
import type { World } from './world.ts';

const NEVER = <T>(): Promise<T> => new Promise(() => {});

export class Store {
  readonly sqlite = new SqliteConnection(':memory:');
  readonly lines = new Set<Line>();
  readonly turns = new Turns();

  constructor(readonly world: World) {
    this.run(CompiledQuery.raw('pragma foreign_keys = ON'));
  }

  run<Row>(query: CompiledQuery): QueryResult<Row> {
    const outcome = this.sqlite.execute(query);
    if (!outcome.ok) throw new Error(outcome.error.message);
    return outcome.value as QueryResult<Row>;
  }
}

/** One node's connection to the store. An audit's is `isSound`. */
export class Line extends DummyDriver implements Driver, DatabaseConnection {
  readonly db: Database;
  #listener: Listener | undefined;
  #notices: Notice[] = [];
  #endTurn: (() => void) | undefined;
  #isCut = false;

  constructor(
    private readonly store: Store,
    private readonly isSound = false,
  ) {
    super();
    this.db = new Database({
      sql: new Kysely({ dialect: sqliteDialect(this) }),
      locksRows: false,
      isShared: true,
      now: async () => store.world.now,
      announce: async (_, notices) => void this.#notices.push(...notices),
      listen: async (listener) => {
        this.#listener = listener;
      },
      damage: () => undefined,
      close: async () => {},
    });
    store.lines.add(this);
  }

  /** As when its node dies: what it has not committed is undone, and it never hears anything again. */
  cut(): void {
    if (this.#endTurn) this.#undo();
    this.#isCut = true;
    this.#leave();
    this.store.lines.delete(this);
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const { world } = this.store;
    if (!this.isSound && world.random.below(4) === 0) await world.pause(8);
    const endTurn = await this.store.turns.take();
    if (this.#isCut) endTurn();
    else this.#endTurn = endTurn;
    return this.#isCut ? NEVER() : this;
  }

  override async releaseConnection(): Promise<void> {
    this.#leave();
  }

  override async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('begin'));
  }

  override async commitTransaction(): Promise<void> {
    await this.#travel('failed writes');
    await this.executeQuery(CompiledQuery.raw('commit'));
    const notices = this.#notices.splice(0);
    for (const line of this.store.lines) if (line !== this && notices.length > 0) line.#hear(notices);
    await this.#travel('commits whose answer was lost');
  }

  override async rollbackTransaction(): Promise<void> {
    if (!this.#isCut) this.#undo();
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#isCut) return NEVER();
    if (!this.isSound && this.store.world.strikes('failed queries', 0.002)) throw new Error('simulated');
    return this.store.run(query);
  }

  streamQuery(): never {
    throw new Error('The server streams no query');
  }

  async #travel(fault: string): Promise<void> {
    if (this.isSound) return;
    await this.store.world.pause(4);
    if (this.#isCut) await NEVER();
    if (this.store.world.strikes(fault, 0.02)) throw new Error('simulated');
  }

  /** As with PostgreSQL, a listener that has lost notices learns later that it has. */
  #hear(notices: readonly Notice[]): void {
    const { world } = this.store;
    const isLost = this.#listener && world.strikes('lost notices', 0.03);
    world.after(world.random.below(isLost ? 500 : 20), () => {
      if (this.#isCut) return;
      if (isLost) this.#listener?.missed();
      else for (const notice of notices) this.#listener?.hear(notice, false);
    });
  }

  #undo(): void {
    this.#notices = [];
    if (this.store.sqlite.inTransaction) this.store.run(CompiledQuery.raw('rollback'));
  }

  #leave(): void {
    this.#endTurn?.();
    this.#endTurn = undefined;
  }
}
