// A server and "admin" on a data folder that is taken, damaged, empty or full.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { Client } from '../src/server/client.fixtures.ts';
import { spoilTable } from '../src/server/storage/sqlite.fixtures.ts';
import { openSqlite } from '../src/server/storage/sqlite.ts';
import { MAIN, scratchFolder, skipstone, startProcess } from './support/command.ts';

const serving = (data) => ['--port', '0', '--data', data];
const fileIn = (data) => join(data, 'skipstone.sqlite');

/** The arguments with which `sh` runs the command, unable to make a file of more than so many 512-byte blocks. */
const limitedTo = (blocks, args) => [
  '-c',
  `ulimit -f ${blocks}; exec "$@"`,
  'sh',
  process.execPath,
  MAIN,
  ...args,
];

async function serve(data, blocks = 'unlimited') {
  const child = startProcess('sh', limitedTo(blocks, serving(data)));
  const [greeting] = await once(child.stdout, 'data');
  const [url] = /http\S+/.exec(greeting);
  const stop = (signal) => child.kill(signal) && once(child, 'exit');
  return { child, url, stop };
}

async function usedFolder() {
  const data = scratchFolder();
  const { url, stop } = await serve(data);
  await new Client(url).call('POST /api/me', { name: 'Ada' });
  await stop('SIGTERM');
  return data;
}

it('refuses a second server on a folder under any name, until the first has ended in any way', async () => {
  const [data, link] = [scratchFolder(), join(scratchFolder(), 'link')];
  symlinkSync(data, link);
  const first = await serve(data);
  expect(skipstone(['admin', 'players', '--data', data]).status).toBe(0);
  for (const name of [data, link])
    expect(skipstone(serving(name))).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: Another Skipstone server is using .*\n$/),
    });
  expect((await fetch(`${first.url}healthz`)).status).toBe(200);
  await first.stop('SIGKILL');
  await (await serve(data)).stop('SIGTERM');
  expect(readdirSync(data).sort()).toEqual(['skipstone.lock', 'skipstone.sqlite']);
});

it('names damage anywhere in the file, at the start and in a backup', async () => {
  const [data, backups] = [await usedFolder(), scratchFolder()];
  const admin = (...args) => skipstone(['admin', ...args, '--data', data]);
  const backup = () => admin('backup', join(backups, 'copy'));
  const damaged = {
    status: 1,
    stderr: expect.stringMatching(/^error: Cannot use the database \S+: it is damaged \(.+\).* backup\.\n$/),
  };
  const db = await openSqlite(fileIn(data));
  await spoilTable(db, fileIn(data), 'players');
  await db.close();
  expect([skipstone(serving(data)), backup(), admin('players')]).toMatchObject([damaged, damaged, damaged]);
  truncateSync(fileIn(data), statSync(fileIn(data)).size / 2);
  expect([skipstone(serving(data)), backup()]).toMatchObject([damaged, damaged]);
  expect(readdirSync(backups)).toEqual([]);
});

it('refuses an empty file, and spares the log beside it', () => {
  const data = scratchFolder();
  writeFileSync(fileIn(data), '');
  writeFileSync(`${fileIn(data)}-wal`, 'the last moves');
  for (const args of [serving(data), ['admin', 'backup', join(data, 'copy'), '--data', data]])
    expect(skipstone(args)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: Cannot use the database \S+: it is empty.*\n$/),
    });
  expect(readFileSync(`${fileIn(data)}-wal`, 'utf8')).toBe('the last moves');
});

it('refuses the file of a new database that was copied without its log', async () => {
  const [data, copy] = [scratchFolder(), scratchFolder()];
  await serve(data);
  writeFileSync(fileIn(copy), readFileSync(fileIn(data)));
  expect(skipstone(serving(copy)).stderr).toContain('it is empty');
});

it('says why it can write no more, can still be backed up, and has lost nothing', async () => {
  const data = await usedFolder();
  const { child, url, stop } = await serve(data, 200);
  const log = text(child.stderr);
  let guests = 1;
  while ((await new Client(url).fetch('POST', '/api/me', { name: 'Bo' })).ok) guests++;
  const health = async () => (await fetch(`${url}healthz`)).json();
  await expect.poll(health, { timeout: 60_000, interval: 200 }).toEqual({ status: 'cannot write' });

  const copy = scratchFolder();
  expect(skipstone(['admin', 'backup', fileIn(copy), '--data', data]).status).toBe(0);
  expect(skipstone(['admin', 'players', '--data', copy]).stdout.match(/guest/g)).toHaveLength(guests);
  await stop('SIGTERM');
  expect(await log).toContain('"cause":"disk I/O error (file too large)"');
  expect(await log).not.toContain('rollback');
});

it("blames a backup's destination when that is at fault, and leaves no part of it", async () => {
  const [data, copy] = [await usedFolder(), scratchFolder()];
  const { stderr } = spawnSync('sh', limitedTo(100, ['admin', 'backup', fileIn(copy), '--data', data]));
  expect(String(stderr)).toMatch(new RegExp(`^error: Cannot write ${fileIn(copy)}: .*\n$`));
  expect(readdirSync(copy)).toEqual([]);
});

it('leaves no empty database behind when the first start cannot write', async () => {
  const data = scratchFolder();
  expect(spawnSync('sh', limitedTo(100, serving(data))).status).toBe(1);
  expect((await fetch(`${(await serve(data)).url}healthz`)).status).toBe(200);
});

it('serves the app while a write waits for the database, and then makes the write', async () => {
  const data = scratchFolder();
  const { url } = await serve(data);
  const other = await openSqlite(fileIn(data));
  const { signingUp } = await other.change(async () => {
    const signingUp = new Client(url).call('POST /api/me', { name: 'Ada' });
    for (let pages = 0; pages < 5; pages++) expect(await (await fetch(url)).text()).toContain('Skipstone');
    return { signingUp };
  });
  expect(await signingUp).toMatchObject({ name: 'Ada' });
  await other.close();
});
