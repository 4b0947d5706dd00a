import { accessSync, closeSync, constants, existsSync, openSync, rmSync, statSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { Kysely, sql } from 'kysely';
import { DamagedDatabase, Database, type Sql, StorageFault } from './database.ts';
import { LATEST_VERSION, migrate, schemaVersion } from './migrations.ts';
import type { Schema } from './schema.ts';
import { SqliteConnection } from './sqlite-connection.ts';
import { SqliteDriver, type SqliteLine, sqliteDialect } from './sqlite-driver.ts';

const SETTINGS = [
  'journal_mode = WAL',
  'synchronous = FULL',
  'foreign_keys = ON',
  'secure_delete = ON',
  // Thousands of games keep changing the same pages, which this holds in 16 MB.
  'cache_size = -16000',
  // A statement that adds many moves keeps a journal of its own, for which it would make a file each time.
  'temp_store = MEMORY',
];

const EMPTY = 'it is empty, as after a copy that failed. Restore a backup, or delete it to start anew';

/** Makes the file if there is none, and brings its schema up to date. One that holds nothing is refused untouched. */
export async function openSqlite(
  file: string,
  now: () => number = Date.now,
  connect = (file: string): SqliteLine => new SqliteConnection(file),
): Promise<Database> {
  const isNew = !existsSync(file);
  // It holds password hashes, so only its owner may read it. SQLite gives its side files the same mode.
  if (isNew) closeSync(openSync(file, 'a', 0o600));
  // SQLite would not say why it cannot open the file.
  accessSync(file, constants.R_OK);
  const { ino, size } = statSync(file);
  // SQLite would delete the log beside an empty file, and the log may be all that is left.
  if (!isNew && size === 0) throw new StorageFault(EMPTY);

  const driver = new SqliteDriver(connect(file));
  const db = new Kysely<Schema>({ dialect: sqliteDialect(driver) });
  try {
    await prepare(db, isNew);
  } catch (error) {
    await db.destroy();
    if (isNew) rmSync(file);
    throw driver.damage ? new DamagedDatabase(driver.damage) : error;
  }
  return new Database({
    sql: db,
    locksRows: false,
    isShared: false,
    now: async () => now(),
    announce: async () => {},
    listen: async () => {},
    damage: () => driver.damage ?? lossOf(file, ino),
    close: () => db.destroy(),
  });
}

/** An up-to-date database is not written to, so that it can still be backed up from a full disk. */
async function prepare(db: Sql, isNew: boolean): Promise<void> {
  const version = await schemaVersion(db);
  if (version === 0 && !isNew) throw new StorageFault(EMPTY);
  for (const setting of SETTINGS) await sql.raw(`pragma ${setting}`).execute(db);
  if (version < LATEST_VERSION) await db.transaction().execute(migrate);
}

/** SQLite itself would go on writing to a file that no later start can find. */
function lossOf(file: string, inode: number): string | undefined {
  if (!existsSync(file)) return 'its file has been deleted or moved';
  const { ino, size } = statSync(file);
  if (ino !== inode) return 'its file has been replaced';
  return size === 0 ? 'its file has been emptied' : undefined;
}

/** Reads every page of a SQLite database, and throws a `DamagedDatabase` at the first that is wrong. */
export async function checkPages(db: Database): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`
    .execute(db.sql)
    .catch((error) => {
      const damage = db.damage();
      throw damage ? new DamagedDatabase(damage) : error;
    });
  const finding = rows[0].quick_check;
  // Its first line only names the schema.
  if (finding !== 'ok') throw new DamagedDatabase(finding.slice(finding.lastIndexOf('\n') + 1));
}

/** In bytes. A file of this size is read in about a tenth of a second. */
const CHECKED_AT_ONCE = 20_000_000;

/** Like `checkPages`, but a large file is read on another thread and holds up no start. Its damage shows in `db.damage`. */
export async function checkWithoutDelay(db: Database, file: string): Promise<void> {
  if (statSync(file).size <= CHECKED_AT_ONCE) return checkPages(db);
  new Worker(new URL('sqlite-check.worker.js', import.meta.url), { workerData: file })
    .on('message', (finding) => db.reportDamage(finding))
    .on('error', (error) => db.reportDamage((error as DamagedDatabase).finding))
    .unref();
}
