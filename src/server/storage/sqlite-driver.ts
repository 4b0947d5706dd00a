// Kysely's own driver for SQLite cannot wait for an answer, and so cannot use a connection on another thread.
import {
  type DatabaseConnection,
  type Dialect,
  type Driver,
  markAsAbortedTransactionErrorOrThrow,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Outcome, Statement } from './sqlite-connection.ts';
import { Turns } from './turns.ts';

/** A `SqliteConnection`, on this thread or another. It is given one statement at a time. */
export interface SqliteLine {
  execute(statement: Statement): Outcome | Promise<Outcome>;
  close(): void | Promise<void>;
}

export function sqliteDialect(driver: Driver): Dialect {
  return {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => driver,
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  };
}

/** Lends its one connection to each query or transaction in turn. */
export class SqliteDriver implements Driver, DatabaseConnection {
  /** What SQLite said when a statement first met damage. */
  damage: string | undefined;
  readonly #line: SqliteLine;
  readonly #turns = new Turns();
  #endTurn = (): void => {};

  constructor(line: SqliteLine) {
    this.#line = line;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    this.#endTurn = await this.#turns.take();
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.#endTurn();
  }

  /** A transaction that began by reading would fail, and not wait, if another process had written since. */
  beginTransaction(): Promise<void> {
    return this.#run('begin immediate');
  }

  commitTransaction(): Promise<void> {
    return this.#run('commit');
  }

  rollbackTransaction(): Promise<void> {
    return this.#run('rollback');
  }

  async executeQuery<Row>({ sql, parameters }: Statement): Promise<QueryResult<Row>> {
    const outcome = await this.#line.execute({ sql, parameters });
    if (outcome.ok) return outcome.value as QueryResult<Row>;
    const { message, isDamage, endedTransaction } = outcome.error;
    const error = new Error(message);
    if (isDamage) this.damage ??= message;
    // Otherwise Kysely would roll back too, and the failure of that would hide the cause.
    if (endedTransaction) markAsAbortedTransactionErrorOrThrow(error);
    throw error;
  }

  streamQuery(): never {
    throw new Error('No query is streamed from SQLite');
  }

  /** Whoever has asked for a turn by now still gets it. */
  async destroy(): Promise<void> {
    await this.acquireConnection();
    try {
      await this.#line.close();
    } finally {
      this.#endTurn();
    }
  }

  async #run(sql: string): Promise<void> {
    await this.executeQuery({ sql, parameters: [] });
  }
}
