import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LOST_STONES } from '../src/coach/review/review.fixtures.ts';
import { scratchFile, scratchFolder, skipstone } from './support/command.ts';
import { describeWith, GNUGO } from './support/programs.ts';

const TWO_GAMES = '(;SZ[3]KM[0];B[aa])\n(;SZ[3]KM[0];B[bb];W[aa])';

describe('skipstone review', () => {
  it('prints JSON for one game of a collection, and one player', () => {
    const { stdout, stderr } = skipstone(
      ['review', '-', '--game', '2', '--for', 'black', '--json'],
      TWO_GAMES,
    );
    const { moves, moments, wellPlayed, lead, ownership } = JSON.parse(stdout);
    expect({ stderr, moves, moments }).toEqual({ stderr: '', moves: ['B B2', 'W A3'], moments: [] });
    expect(wellPlayed).toMatchObject([{ move: 1, color: 'B', played: 'B2' }]);
    expect([lead.length, ownership.length, ownership[0].length]).toEqual([3, 3, 9]);
  });

  it.each([
    [['--game', '3'], 1, 'There is no game 3'],
    [['--sgf', '-', '--json'], 2, 'Give one'],
    [['--for', 'red'], 2, 'black, white'],
    [['--sgf', 'FILE'], 2, 'would lose the others'],
  ])('refuses %j in one line, and leaves the file alone', (options, status, cause) => {
    const file = scratchFile(TWO_GAMES);
    const ended = skipstone(['review', file, ...options.map((option) => option.replace('FILE', file))]);
    expect(ended).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
    expect(readFileSync(file, 'utf8')).toBe(TWO_GAMES);
  });
});

describeWith(GNUGO, 'an annotated review', (gnugo) => {
  it('is printed in words, and written as a file that GNU Go loads', () => {
    const path = join(scratchFolder(), 'annotated.sgf');
    const { stdout, status } = skipstone(['review', '-', '--sgf', path], LOST_STONES);
    expect(status).toBe(0);
    for (const words of ['Ann (X) against Bo (O), 5 moves', 'At the end: White leads', 'was well chosen'])
      expect(stdout).toContain(words);
    for (const text of [stdout, readFileSync(path, 'utf8')])
      expect(text).toContain('The four black stones at C5 had one liberty. E5 was better');
    const input = `loadsgf ${path}\nlast_move\ncaptures white\n`;
    expect(spawnSync(gnugo, ['--mode', 'gtp'], { input, encoding: 'utf8' }).stdout).toBe(
      '= white\n\n= black E6\n\n= 4\n\n',
    );
  });
});
