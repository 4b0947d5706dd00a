import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BOT_IDS } from '../bots/ids.ts';
import { hostingText } from '../messages/cli-server.ts';
import { type Addresses, addressesOf } from '../server/addresses.ts';
import { addOnlinePlay } from '../server/online.ts';
import { createServer } from '../server/server.ts';
import type { Database } from '../server/storage/database.ts';
import { startPool } from '../server/thinking-pool.ts';
import { collectGently, limitHeapGrowth, putMainThreadFirst } from './collector.ts';
import { type Engines, startEngines } from './engines.ts';
import { fail } from './exit.ts';
import { systemCause } from './input.ts';
import type { NamedCommand } from './options.ts';
import { greeting, isEnclosed } from './serve-greeting.ts';
import { databaseFile, openForServing, type StorageOptions } from './serve-storage.ts';

interface ServeOptions extends StorageOptions {
  readonly port: number;
  readonly host: string;
  readonly publicUrl?: string;
  readonly trustProxy?: string[];
  readonly chat: boolean;
  readonly maxGames: number;
  readonly engine?: readonly NamedCommand[];
  readonly metricsToken?: string;
  readonly logLevel: string;
}

/** In milliseconds. */
const COMMIT_PAUSE = 20;

const APP_FOLDER = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** Resolves once the server has stopped. */
export async function runServe(options: ServeOptions): Promise<void> {
  if (!existsSync(join(APP_FOLDER, 'index.html'))) return fail(hostingText('not-built'));
  // Nodes on PostgreSQL hold fewer games, and there more collections delayed moves while bots were thinking.
  if (!options.databaseUrl) limitHeapGrowth();
  collectGently();
  putMainThreadFirst();
  const storage = await openForServing(options);
  if (!storage.ok) return fail(storage.error);
  const { db, close } = storage.value;
  const engines = await startEngines(options.engine);
  if (engines.ok) await serve(options, db, engines.value).finally(engines.value.close);
  else fail(engines.error);
  await close();
}

async function serve(options: ServeOptions, db: Database, engines: Engines): Promise<void> {
  const { port, host, publicUrl, trustProxy, chat, maxGames, metricsToken, logLevel } = options;
  // Nothing is logged until the port is open, so that a failure to start is one line.
  const server = await createServer(APP_FOLDER, {
    logger: { level: 'silent', stream: process.stderr },
    trustProxy,
  });
  const addresses = (): Addresses => addressesOf(server.server.address() as AddressInfo, networkInterfaces());
  const pool = startPool();
  const minds = engines.join(pool.minds);
  const bots = [...BOT_IDS, ...engines.bots.keys()];
  const nearby = (): readonly string[] => addresses().nearby.map(({ url }) => url);
  try {
    await addOnlinePlay(server, {
      db,
      minds,
      bots,
      chat,
      maxGames,
      commitPause: COMMIT_PAUSE,
      publicUrl,
      metricsToken,
      nearby,
      objectionOf: engines.objectionOf,
    });
  } catch (error) {
    pool.close();
    return fail(hostingText('database-read-only', { cause: systemCause(error) }));
  }
  const signal = new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
  try {
    await server.listen({ port, host });
    const storage = options.databaseUrl ? 'PostgreSQL' : databaseFile(options);
    console.log(greeting({ ...addresses(), storage, publicUrl, isEnclosed: isEnclosed() }));
    server.log.level = logLevel;
    server.log.info({ address: addresses().here }, 'started');
    server.log.info({ signal: await signal }, 'stopping');
  } catch (error) {
    fail(whyNotListening(error, host, port));
  }
  await server.close();
  pool.close();
}

function whyNotListening(error: unknown, host: string, port: number): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return hostingText('port.taken', { port });
    case 'EACCES':
      return hostingText('port.forbidden', { port });
    default:
      return hostingText('cannot-listen', { host, cause: systemCause(error) });
  }
}
