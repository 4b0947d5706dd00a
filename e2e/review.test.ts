import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LOST_STONES } from '../src/coach/review/review.fixtures.ts';
import { scratchFile, scratchFolder, skipstone } from './support/command.ts';
import { describeWith, GNUGO, KATAGO } from './support/programs.ts';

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

describeWith(KATAGO, 'a review by KataGo', (katago) => {
  it('finds the same mistake, through a ko', () => {
    // conda-forge's package keeps its networks and its settings beside the program.
    const folder = join(dirname(katago), '..');
    const network = readdirSync(folder, { recursive: true }).find((file) => /b6c96.*\.bin\.gz$/.test(file));
    const settings =
      'logDir=,numAnalysisThreads=1,numEigenThreadsPerModel=1,maxBoardXSizeForNNBuffer=7,maxBoardYSizeForNNBuffer=7';
    const command = `"${katago}" analysis -config "${folder}/var/katago/configs/analysis_example.cfg" -model "${join(folder, network)}" -override-config ${settings}`;
    const review = (sgf) => {
      const { stdout, stderr } = skipstone(['review', '-', '--json', '--katago', command], sgf);
      expect(stderr).toBe('');
      return JSON.parse(stdout);
    };
    const { moments, lead } = review(LOST_STONES);
    expect(moments[0]).toMatchObject({ move: 1, better: 'E5', theme: 'atari', punishment: ['E5'] });
    expect(lead[0] - lead[2]).toBeGreaterThan(7);
    expect(review('(;SZ[5]KM[0]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb])').lead).toHaveLength(2);
  });
});

describe('a review by a KataGo that fails', () => {
  const saying = (line) =>
    `"${process.execPath}" "${scratchFile(`console.log(${JSON.stringify(line)}); process.stdin.resume()`, 'katago.cjs')}"`;

  it.each([
    ['cannot start', () => 'no-such-katago', 'no-such-katago'],
    ['is started as a GTP engine', () => saying('? unknown command'), '? unknown command'],
    ['refuses the position', () => saying('{"error":"Board too large"}'), 'Board too large'],
  ])('says so in one line if it %s', (_, command, cause) => {
    const { status, stdout, stderr } = skipstone(['review', '-', '--katago', command()], LOST_STONES);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
  });
});
