import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../e2e/support/command.ts';
import { entryFor, planFor } from './arena.fixtures.ts';
import { MatchFolder, makeNewFolder, seedKeptIn } from './folder.ts';

const PLAN = planFor(['a', 'b'], { seed: 5 });
const [FIRST, SECOND] = [1, 2].map((number) => entryFor(number, 'a', 'b', 'black'));

async function folderWith(entry, path = scratchFolder()) {
  const folder = (await MatchFolder.open(path, PLAN)).value;
  folder.add(entry, '(;)');
  folder.close();
  return path;
}

it('takes up a match whose last line was cut off', async () => {
  const path = await folderWith(SECOND);
  appendFileSync(join(path, 'games.jsonl'), '{"number":1,"bla');
  await folderWith(FIRST, path);
  expect(readdirSync(path)).toEqual(['game-0001.sgf', 'game-0002.sgf', 'games.jsonl', 'match.json']);
  expect([seedKeptIn(path), (await MatchFolder.open(path, PLAN)).value.entries]).toEqual([
    5,
    [SECOND, FIRST],
  ]);
});

it('reads a journal that an editor has saved', async () => {
  const journal = join(await folderWith(FIRST), 'games.jsonl');
  writeFileSync(journal, `\uFEFF${JSON.stringify(FIRST)}\r\n\r\n${JSON.stringify(SECOND)}`);
  const third = entryFor(3, 'a', 'b', null);
  expect((await MatchFolder.open(await folderWith(third, join(journal, '..')), PLAN)).value.entries).toEqual([
    FIRST,
    SECOND,
    third,
  ]);
});

it.each([
  ['differs in --clock', () => {}, { clock: { system: 'absolute', main: 1000 } }],
  ['differs in the players', () => {}, { players: PLAN.players.toReversed() }],
  ['Line 2 of games.jsonl is damaged', (path) => appendFileSync(join(path, 'games.jsonl'), '{}\n')],
  ['match.json is damaged', (path) => writeFileSync(join(path, 'match.json'), '{')],
  [
    `Process ${process.ppid} is playing`,
    (path) => writeFileSync(join(path, 'match.lock'), `${process.ppid}`),
  ],
])('refuses a folder, saying "%s", and leaves its games alone', async (cause, spoil, changes = {}) => {
  const path = await folderWith(FIRST);
  spoil(path);
  const before = readFileSync(join(path, 'games.jsonl'));
  expect((await MatchFolder.open(path, { ...PLAN, ...changes })).error).toContain(cause);
  expect(readFileSync(join(path, 'games.jsonl'))).toEqual(before);
});

it('overwrites no file of somebody else', async () => {
  const path = scratchFolder();
  writeFileSync(join(path, 'results.csv'), 'mine');
  expect((await MatchFolder.open(path, PLAN)).error).toContain('results.csv that would be overwritten');
  expect(readdirSync(path)).toEqual(['results.csv']);
});

it('gives matches that start in the same second a folder each', () => {
  const name = join(scratchFolder(), 'match');
  expect([makeNewFolder(name), makeNewFolder(name)]).toEqual([name, `${name}-2`]);
});
