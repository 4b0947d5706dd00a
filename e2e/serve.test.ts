import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { getPriority } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { Client } from '../src/server/client.fixtures.ts';
import { freePort } from '../src/server/storage/postgres.fixtures.ts';
import { MAIN, scratchFile, scratchFolder, skipstone, startProcess } from './support/command.ts';
import { describeWith, GNUGO } from './support/programs.ts';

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

it.runIf(process.platform === 'linux')(
  'puts the thread that takes the moves before those that help it',
  async () => {
    const { child } = await serve();
    const threads = readdirSync(`/proc/${child.pid}/task`).map(Number);
    expect(getPriority(child.pid)).toBe(getPriority());
    expect(threads.filter((thread) => getPriority(thread) >= 10).length).toBeGreaterThanOrEqual(4);
  },
);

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

it('says in one line that a database is damaged or cannot be reached, and keeps its password out of it', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'skipstone.sqlite'), 'This is some other kind of file, and long enough to tell.');
  expect(skipstone(['--port', '0', '--data', data]).stderr).toMatch(
    /^error: Cannot use the database .*not a database.*\n$/,
  );
  const { status, stderr } = skipstone([
    '--database-url',
    `postgres://go:secret@127.0.0.1:${await freePort()}/go`,
  ]);
  expect([status, stderr]).toEqual([1, 'error: Cannot use the PostgreSQL database: connection refused.\n']);
});

it('has bots think in its workers, logs in JSON, and is looked after by "admin" while it runs', async () => {
  const data = scratchFolder();
  const { child, url } = await serve('--data', data);
  const admin = (...args) => skipstone(['admin', ...args, '--data', data]);
  const [ada, twin, phone] = [1, 2, 3].map(() => new Client(url.href));
  await ada.call('POST /api/me', { name: 'Ada' });
  const { id: twinsId } = await twin.call('POST /api/me', { name: 'ada' });
  const { id } = await ada.call('POST /api/games', { bots: { black: 'calm-1' } });
  const seen = await ada.watch(id);
  await ada.until(() => seen.view.turn === 1);

  expect(admin('moderator', 'Ada')).toMatchObject({ status: 1, stderr: expect.stringContaining(twinsId) });
  expect(admin('delete-player', twinsId).status).toBe(0);
  expect(admin('moderator', 'Ada').stdout).toBe('Ada is now a moderator.\n');
  const [password] = /\w+(?=\n)/.exec(admin('reset-password', 'Ada').stdout);
  expect(await phone.call('POST /api/session', { name: 'Ada', password })).toMatchObject({ moderator: true });
  expect([await ada.call('GET /api/me'), await twin.call('GET /api/me')]).toEqual([
    { me: null },
    { me: null },
  ]);

  const copy = join(scratchFolder(), 'skipstone.sqlite');
  expect(admin('backup', copy).status).toBe(0);
  expect(admin('backup', copy)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });
  const restored = new Client((await serve('--data', dirname(copy))).url.href);
  expect((await restored.call('GET /api/games/:id', undefined, id)).table.record).toEqual(seen.view.record);

  child.kill('SIGTERM');
  const log = (await text(child.stderr)).trim().split('\n');
  expect(log.map((line) => JSON.parse(line).msg)).toEqual(
    expect.arrayContaining(['started', 'game made', 'stopping']),
  );
});

describeWith(GNUGO, 'with --engine', (gnugo) => {
  it('offers GNU Go as an opponent', async () => {
    const ada = new Client((await serve('--engine', `gnu=${gnugo} --mode gtp --level 1`)).url.href);
    expect((await ada.call('GET /api/server')).bots).toContain('gnu');
    const seen = await ada.watch((await ada.call('POST /api/games', { bots: { black: 'gnu' } })).id);
    await ada.until(() => seen.view.turn === 1);
    expect(seen.view.record.turns).toEqual([{ color: 'black', move: expect.any(Number) }]);
  });

  it('refuses a game on a board that GNU Go does not take', async () => {
    const ada = new Client((await serve('--engine', `gnu=${gnugo} --mode gtp --level 1`)).url.href);
    const make = (width, height) =>
      ada.call('POST /api/games', { bots: { black: 'gnu' }, size: { width, height } });
    await expect(make(21, 21)).rejects.toThrow('engine-refuses');
    await expect(make(9, 13)).rejects.toThrow('engine-refuses');
    expect(await make(19, 19)).toHaveProperty('id');
  });
});
