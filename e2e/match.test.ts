import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { recordOf } from '../src/rules/record.ts';
import { readGame } from '../src/sgf/read.ts';
import { MAIN, scratchFile, scratchFolder, skipstone, startProcess } from './support/command.ts';
import { describeWith, GNUGO } from './support/programs.ts';

const PATIENCE = { timeout: 100_000 };

const mock = (name, moves) => `${name}="${process.execPath}" e2e/support/mock-engine.js ${moves}`;

function match(players, options, out = scratchFolder()) {
  const run = skipstone(['match', ...players, ...options.split(' '), '--out', out]);
  const read = (name) => readFileSync(join(out, name), 'utf8');
  return { ...run, out, read, results: () => JSON.parse(read('results.json')) };
}

describeWith(GNUGO, 'a match against GNU Go', (path) => {
  const gnugo = `"${path}" --mode gtp --level 1 --chinese-rules --positional-superko --never-resign --seed {seed}`;

  it('is played to the count, with a handicap and a clock', () => {
    const { status, stdout, read, results } = match(
      ['calm-3', gnugo],
      '--games 2 --size 7 --handicap 2 --clock 10m+3x30 --seed 1',
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /gnugo: GNU Go .*handicap 2, chinese rules.*calm-3 against gnugo: .* Elo, 95% interval/s,
    );
    const { games } = results();
    expect(games).toMatchObject(['calm-3', 'gnugo'].map((name) => ({ black: { name }, ending: 'passes' })));
    for (const { number, result, black, white } of games) {
      expect(readGame(read(`game-000${number}.sgf`)).value.declared).toMatchObject({ result, handicap: 2 });
      expect([black.claim, white.claim].join()).toMatch(/^[BW]\+[\d.]+,[BW]\+[\d.]+$/);
    }
  });

  it('is played as Frisbee Go, with GNU Go aiming blind', () => {
    const { status, stdout, read, results } = match(
      ['search --playouts 100', gnugo],
      '--games 1 --size 5 --frisbee 0.125 --seed 1',
    );
    expect([status, results().games[0].reason]).toEqual([0, null]);
    expect(stdout).toContain('played blind by gnugo.');
    const { terms, turns } = recordOf(readGame(read('game-0001.sgf')).value.position);
    expect(terms.frisbee.eps.white).toBe(0.125);
    expect(
      new Set(turns.filter(({ drift = 'none' }) => drift !== 'none').map(({ color }) => color)).size,
    ).toBe(2);
  });

  it('can be played by hand', () => {
    const { status, stdout } = skipstone(
      ['play', '--engine', `gnugo=${gnugo.replace('{seed}', '1')}`],
      'e5\nundo\nc3\nresign\n',
    );
    expect(stdout).toMatch(/against gnugo.*White plays.*White plays.*You resigned/s);
    expect(status).toBe(0);
  });
});

it('runs a round robin in parallel, with a reason for each forfeit', () => {
  const players = [mock('steady', 'pass'), mock('fragile', 'crash'), mock('literal', '$HOME;*')];
  const { status, stdout, stderr, out, results } = match(players, '--games 1 --parallel 2');
  expect(status).toBe(0);
  expect(stdout).toMatch(/1 steady .* 100\.0% +\. +1-0-0 +1-0-0/);
  expect(stderr).toContain('fragile exited with status 3 after "genmove w". Its last words: "out of memory"');
  expect(stderr).toContain('literal answered "genmove w" with "$HOME;*", which is no move.');
  expect(results().players.map(({ wins }) => wins)).toEqual([2, 0, 1]);
  expect(readdirSync(out).join(' ')).toBe(
    'game-0001.sgf game-0002.sgf game-0003.sgf games.jsonl match.json results.csv results.html results.json',
  );
});

it('stops by SPRT, and warns that the games repeat', () => {
  const { stdout, stderr } = match(
    [mock('a', 'pass'), mock('b', 'resign')],
    '--sprt 0,200 --random-moves 0 --json',
  );
  expect(JSON.parse(stdout)).toMatchObject({ sprt: { accepted: 'elo1', games: 8 }, games: { length: 8 } });
  expect(stderr).toContain('Duplicates: 6 games (3 repeats 1, 4 repeats 2');
});

it('starts from given openings, and counts for engines that cannot', () => {
  const opening = scratchFile('(;SZ[5]AB[ba:ce][ab]AW[da:de][eb][ed][ad])');
  const { results } = match(
    [mock('a', 'pass'), mock('b', 'PASS')],
    `--games 1 --komi 2.5 --openings ${opening}`,
  );
  expect(results().games).toMatchObject([{ result: 'B+2.5' }]);
});

it.each([
  [
    ['calm-1', 'calm-9'],
    '--games 1',
    1,
    'could not be started as "calm-9": no such file or directory. A player is',
  ],
  [['calm-1 --threads x', 'random'], '--games 1', 1, 'Give a whole number'],
  [['calm-1'], '--games 1', 2, 'needs 2 to 50 players'],
  [['calm-1', 'random'], '--clock 5+x', 2, '60+3x20'],
  [['calm-1', 'random'], '--frisbee 0.2 --blind me', 2, 'They are calm-1, random.'],
  [['calm-1', 'random'], '--openings nowhere', 1, 'nowhere: Cannot read it'],
])('refuses %j with %s before it writes anything', (players, options, status, words) => {
  const run = match(players, options);
  expect(run).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(words) });
  expect(readdirSync(run.out)).toEqual([]);
});

describe('a match with an engine that hangs in the second game', () => {
  const players = [mock('a', 'resign hang'), mock('b', 'pass')];

  /** A process that has died but that nobody has waited for yet is in state Z. */
  const isRunning = (id) =>
    /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', id], { encoding: 'utf8' }).stdout.trim());

  async function untilHung() {
    const [out, pids] = [scratchFolder(), join(scratchFolder(), 'pids')];
    vi.stubEnv('PIDS', pids);
    const child = startProcess(process.execPath, [MAIN, 'match', ...players, '--games', '2', '--out', out]);
    const ids = await vi.waitUntil(
      () => existsSync(pids) && readFileSync(pids, 'utf8').match(/\d+/g),
      PATIENCE,
    );
    expect(ids.map(isRunning)).toEqual([true, true]);
    return { child, out, allGone: () => vi.waitUntil(() => !ids.some(isRunning), PATIENCE) };
  }

  it.each([
    ['SIGINT', [130, null]],
    ['SIGKILL', [null, 'SIGKILL']],
  ])('leaves no process after %s, and is resumed', async (signal, exit) => {
    const { child, out, allGone } = await untilHung();
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual(exit);
    await allGone();
    const { stderr, results } = match(players, '--games 2', out);
    expect(stderr).toContain('holds 1 game of this match; 1 to go.');
    expect(results().games.map(({ result }) => result)).toEqual(['W+R', 'B+R']);
  });
});
