import { closeSync, openSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { Database } from './database.ts';
import { migrate, schemaVersion } from './migrations.ts';
import type { Schema } from './schema.ts';

/** How long to wait for another process, such as `skipstone admin`, to finish writing. */
const BUSY_TIMEOUT = 2000;

const STATEMENTS_KEPT = 200;

/** Makes the file if there is none, and brings its schema up to date. */
export async function openSqlite(file: string, now: () => number = Date.now): Promise<Database> {
  // It holds password hashes, so only its owner may read it. SQLite gives its side files the same mode.
  closeSync(openSync(file, 'a', 0o600));
  const connection = new Sqlite(file, { timeout: BUSY_TIMEOUT });
  const database = { close: () => connection.close(), prepare: preparerFor(connection) };
  const sql = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
  try {
    await schemaVersion(sql);
    for (const setting of ['journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON'])
      connection.pragma(setting);
    await sql.transaction().execute(migrate);
  } catch (error) {
    connection.close();
    throw error;
  }
  return new Database({
    sql,
    locksRows: false,
    now: async () => now(),
    announce: async () => {},
    listen: async () => {},
    close: () => sql.destroy(),
  });
}

/** Compiling a statement costs more than running it, so they are kept. */
function preparerFor(connection: Sqlite.Database): (text: string) => Sqlite.Statement {
  const statements = new Map<string, Sqlite.Statement>();
  return (text) => {
    if (statements.size > STATEMENTS_KEPT) statements.clear();
    // A transaction that began by reading would fail, and not wait, if another process had written since.
    const statement = statements.get(text) ?? connection.prepare(text === 'begin' ? 'begin immediate' : text);
    // A pragma does its work while it is compiled.
    if (!text.startsWith('pragma')) statements.set(text, statement);
    return statement;
  };
}
