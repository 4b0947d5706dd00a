// One connection to SQLite. The driver's package holds N-API binaries, which load in every version of Node.
import { getSystemErrorMap } from 'node:util';
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
import type { QueryResult } from 'kysely';
import { ok, type Result, refuse } from '../../rules/result.ts';

/** How long to wait for another process, such as `skipstone admin`, to finish writing. */
const BUSY_TIMEOUT = 2000;

const STATEMENTS_KEPT = 500;

/** SQLite's words for a damaged file. The driver gives no code to the failure of a statement that returns rows. */
const DAMAGE =
  /^(database disk image is malformed|file is not a database|malformed database schema|unsupported file format)/;

export interface Statement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

interface Failure {
  readonly message: string;
  readonly isDamage: boolean;
  /** On a full disk SQLite rolls back by itself. */
  readonly endedTransaction: boolean;
}

/** Plain data, so that it can come from another thread. */
export type Outcome = Result<QueryResult<unknown>, Failure>;

interface Compiled {
  readonly statement: StatementSyncInstance;
  readonly givesRows: boolean;
}

export class SqliteConnection {
  readonly #file: string;
  #driver: DatabaseSyncInstance | undefined;
  #isDamaged = false;
  /** Compiling a statement costs more than running it. */
  readonly #kept = new Map<string, Compiled>();

  /** The first statement opens the file, and fails if that does. */
  constructor(file: string) {
    this.#file = file;
  }

  get inTransaction(): boolean {
    return this.#driver?.isTransaction ?? false;
  }

  execute({ sql, parameters }: Statement): Outcome {
    const wasInTransaction = this.inTransaction;
    try {
      const { statement, givesRows } = this.#compiled(sql);
      if (givesRows) return ok({ rows: statement.all(...parameters) });
      return ok({ rows: [], numAffectedRows: BigInt(statement.run(...parameters).changes) });
    } catch (error) {
      const message = messageOf(error as Error);
      const isDamage = DAMAGE.test(message);
      this.#isDamaged ||= isDamage;
      return refuse({ message, isDamage, endedTransaction: wasInTransaction && !this.inTransaction });
    }
  }

  /** The driver lets go of the file only once its statements are collected, so the log is written back here. */
  close(): void {
    try {
      if (!this.#isDamaged) this.#driver?.exec('pragma wal_checkpoint(passive)');
    } catch {
      // What could not be written back stays in the log, where the next connection finds it.
    }
    this.#driver?.close();
  }

  #compiled(sql: string): Compiled {
    const known = this.#kept.get(sql);
    if (known) return known;
    this.#driver ??= new DatabaseSync(this.#file, { timeout: BUSY_TIMEOUT });
    const statement = this.#driver.prepare(sql);
    const compiled = { statement, givesRows: statement.columns().length > 0 };
    if (this.#kept.size > STATEMENTS_KEPT) this.#kept.clear();
    // A pragma does its work while it is compiled.
    if (!sql.startsWith('pragma')) this.#kept.set(sql, compiled);
    return compiled;
  }
}

/** Adds the system's reason to "disk I/O error", which SQLite says of any failed call. */
function messageOf({ message, systemErrno = 0 }: Error & { systemErrno?: number }): string {
  const reason = getSystemErrorMap().get(-systemErrno)?.[1];
  return reason && message === 'disk I/O error' ? `${message} (${reason})` : message;
}
