import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { MAIN, scratchFile, scratchFolder, skipstone, startProcess } from './support/command.ts';

async function serve(...args) {
  const child = startProcess(process.execPath, [MAIN, '--port', '0', '--data', scratchFolder(), ...args]);
  const [greeting] = await once(child.stdout, 'data');
  expect(String(greeting)).toMatch(/^Skipstone is at http:\/\/127\.0\.0\.1:\d+\/\n/);
  return { child, url: new URL(/http\S+/.exec(greeting)[0]) };
}

it('serves the app and what it refers to', async () => {
  const data = join(scratchFolder(), 'new', 'data');
  const { url } = await serve('--data', data);
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
  expect(script.headers.get('content-type')).toContain('javascript');
  expect(await (await fetch(new URL('healthz', url))).json()).toEqual({ status: 'ok' });
  expect(readdirSync(data)).toContain('skipstone.sqlite');
});

it.each(['SIGTERM', 'SIGINT'])('stops cleanly on %s, though a connection is open', async (signal) => {
  const { child, url } = await serve();
  const socket = connect(Number(url.port), url.hostname).on('error', () => {});
  await once(socket, 'connect');
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it('says in one line that the port is in use', async () => {
  const { url } = await serve();
  const { status, stderr } = skipstone(['serve', '--port', url.port, '--data', scratchFolder()]);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^error: Port ${url.port} is already in use.*\n$`));
});

it('says in one line that the data folder cannot be written', () => {
  const { status, stderr } = skipstone(['--port', '0', '--data', join(scratchFile(''), 'data')]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: Cannot write to the data folder .*not a directory.*\n$/);
});
