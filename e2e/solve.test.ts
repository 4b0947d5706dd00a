import { expect, it } from 'vitest';
import { scratchFile, skipstone } from './support/command.ts';

const THREE_IN_A_ROW = '(;SZ[19]PL[W]AB[ar:dr][ds]AW[aq:eq][er][es])';

it('prints the goal, the answer and the wrong moves of a problem', () => {
  const { status, stdout, stderr } = skipstone(['solve', '-'], THREE_IN_A_ROW);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain(' 1 2 1 . X O');
  expect(stdout).toMatch(
    /White to play and kill the group at A2.*\nWhite can kill the black group with B1\./,
  );
  expect(stdout).toContain('W A1, B B1 (the group lives)');
});

it('prints a line of JSON for each file, and reads a published problem before its answer', () => {
  const published = '(;SZ[19]AB[ar:dr][ds]AW[aq:eq][er][es](;B[as];W[bs])(;B[bs]C[Right]))';
  const files = [THREE_IN_A_ROW, published, '(;SZ[9])'].map((text) => scratchFile(text));
  const { status, stdout } = skipstone(['solve', '--json', ...files]);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { file: files[0], move: 'B1', proven: true, toPlay: 'W', fate: 'dead' },
    { file: files[1], move: 'B1', proven: true, toPlay: 'B', fate: 'alive' },
    { file: files[2], error: expect.stringContaining('empty') },
  ]);
  expect(status).toBe(1);
});

it.each([
  ['K10', 'no stone at the target, K10'],
  ['Z99', 'not a point of this board'],
])('refuses the target %s', (target, cause) => {
  expect(skipstone(['solve', '-', '--target', target], THREE_IN_A_ROW)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});
