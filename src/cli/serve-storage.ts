import { existsSync } from 'node:fs';
import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { hostingText } from '../messages/cli-server.ts';
import { sentences } from '../messages/joining.ts';
import { ok, type Result, refuse } from '../rules/result.ts';
import type { Database } from '../server/storage/database.ts';
import { onOwnThread } from '../server/storage/sqlite-thread.ts';
import { systemCause } from './input.ts';

export interface StorageOptions {
  readonly data?: string;
  readonly databaseUrl?: string;
}

function dataFolder({ data }: StorageOptions): string {
  return data ?? envPaths('skipstone', { suffix: '' }).data;
}

export function databaseFile(options: StorageOptions): string {
  return join(dataFolder(options), 'skipstone.sqlite');
}

/** The database that a server has made, or one line on why it cannot be had. */
export async function openExisting(options: StorageOptions): Promise<Result<Database, string>> {
  if (options.databaseUrl) return connect(options.databaseUrl);
  if (!existsSync(databaseFile(options)))
    return refuse(hostingText('storage.missing', { folder: dataFolder(options) }));
  return withSqlite(options, async ({ openSqlite }) => ok(await openSqlite(databaseFile(options))));
}

interface Served {
  readonly db: Database;
  close(): Promise<void>;
}

/** The database for a server, made if need be. A SQLite one is checked for damage, and is this server's alone. */
export async function openForServing(options: StorageOptions): Promise<Result<Served, string>> {
  if (options.databaseUrl) {
    const db = await connect(options.databaseUrl);
    return db.ok ? ok({ db: db.value, close: () => db.value.close() }) : db;
  }
  return withSqlite(options, async ({ openSqlite, checkWithoutDelay }) => {
    const folder = dataFolder(options);
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
    // SQLite would not tell two servers of each other's moves, and their players would lose on time.
    const { takeLock } = await import('../server/storage/sqlite-lock.ts');
    const release = takeLock(join(folder, 'skipstone.lock'));
    if (!release) return refuse(hostingText('storage.in-use', { folder }));
    const db = await openSqlite(databaseFile(options), Date.now, onOwnThread);
    await checkWithoutDelay(db, databaseFile(options));
    return ok({ db, close: () => db.close().finally(release) });
  });
}

/** Loads SQLite for `open`, and puts whatever goes wrong into one line. */
async function withSqlite<T>(
  options: StorageOptions,
  open: (sqlite: typeof import('../server/storage/sqlite.ts')) => Promise<Result<T, string>>,
): Promise<Result<T, string>> {
  const sqlite = await import('../server/storage/sqlite.ts').catch((error: Error) => error);
  if (sqlite instanceof Error)
    return refuse(hostingText('storage.no-sqlite', { cause: sqlite.message.split('\n')[0] }));
  try {
    return await open(sqlite);
  } catch (error) {
    const { code, path, syscall } = error as NodeJS.ErrnoException;
    if (!syscall || (path === databaseFile(options) && existsSync(path)))
      return refuse(unusable(options, error));
    const cause = code === 'EEXIST' ? hostingText('storage.is-file') : systemCause(error);
    return refuse(hostingText('storage.read-only', { folder: dataFolder(options), cause }));
  }
}

export function unusable(options: StorageOptions, error: unknown): string {
  return hostingText('storage.unusable', { file: databaseFile(options), cause: systemCause(error) });
}

/** A message never repeats the address, which may hold a password. */
export async function connect(url: string): Promise<Result<Database, string>> {
  if (!/^postgres(ql)?:\/\//.test(url)) return refuse(hostingText('postgres.address'));
  const { openPostgres } = await import('../server/storage/postgres.ts');
  try {
    return ok(await openPostgres(url));
  } catch (error) {
    const cause = error instanceof AggregateError ? error.errors[0] : error;
    const advice =
      /CERT|SIGNATURE/.test((cause as NodeJS.ErrnoException).code ?? '') &&
      hostingText('postgres.certificate');
    return refuse(sentences(hostingText('postgres.unusable', { cause: systemCause(cause) }), advice));
  }
}
