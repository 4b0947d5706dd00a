import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rmdir } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { addressesOf } from '../server/addresses.ts';
import { createServer } from '../server/server.ts';
import { fail } from './exit.ts';
import { systemCause } from './input.ts';

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
}

const APP_FOLDER = fileURLToPath(new URL('../../dist/web', import.meta.url));

export async function runServe({ port, host, data }: ServeOptions): Promise<void> {
  if (!existsSync(join(APP_FOLDER, 'index.html'))) return fail('The app is not built. Run "npm run build".');
  try {
    if (data !== undefined) await proveWritable(data);
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code === 'EEXIST' ? 'it is a file' : systemCause(error);
    return fail(`Cannot write to the data folder ${data}: ${cause}. Choose another with --data.`);
  }

  const server = await createServer(APP_FOLDER);
  try {
    await server.listen({ port, host });
  } catch (error) {
    return fail(whyNotListening(error, host, port));
  }
  for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => void server.close());

  const { here, nearby } = addressesOf(server.server.address() as AddressInfo, networkInterfaces());
  console.log([`Skipstone is at ${here}`, ...nearby.map((url) => `On your network: ${url}`)].join('\n'));
}

/** Permission bits do not tell of a full or read-only disk, so this really writes. */
async function proveWritable(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await rmdir(await mkdtemp(join(folder, '.probe-')));
}

function whyNotListening(error: unknown, host: string, port: number): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`;
    case 'EACCES':
      return `You may not use port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on ${host}: ${systemCause(error)}. Give --host an address of this computer.`;
  }
}
