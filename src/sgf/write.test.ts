import { expect, it } from 'vitest';
import { from, playOn, pointsNamed } from '../rules/position.fixtures.ts';
import { recordOf } from '../rules/record.ts';
import { summaryOf } from './read.fixtures.ts';
import { writeSgf } from './write.ts';

it('writes a game with everything that is known of it', () => {
  const end = playOn(from('X..\n..X', { rules: 'japanese', handicap: 2 }), 'W B2, B pass');
  const text = writeSgf(recordOf(end), {
    black: 'Ann [5k]',
    white: 'C:\\bo',
    result: 'B+R',
    date: '2024-02-29',
    clock: { mainSeconds: 600, overtime: '3x30 byo-yomi' },
    comment: 'Well played',
    territory: { black: pointsNamed(end, 'A1 B1'), white: [] },
  });
  expect(text.replaceAll('\n', '')).toBe(
    '(;GM[1]FF[4]CA[UTF-8]AP[Skipstone:1]SZ[3:2]RU[Japanese]KM[0.5]HA[2]PB[Ann [5k\\]]PW[C:\\\\bo]RE[B+R]' +
      'DT[2024-02-29]TM[600]OT[3x30 byo-yomi]C[Well played]AB[aa][cb]PL[W];W[ba];B[]TB[ab][bb])',
  );
});

it.each([3.75, 375])('has a komi of %d read back as it is', (komi) => {
  expect(summaryOf(writeSgf(recordOf(from(19, { komi }))))).toMatchObject({ komi, warnings: [] });
});
