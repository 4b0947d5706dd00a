import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyFrisbeeGame } from '../rules/games.fixtures.ts';
import { recordOf } from '../rules/record.ts';
import { summaryOf } from './read.fixtures.ts';
import { readGame } from './read.ts';
import { applyNode, startOf } from './replay.ts';
import { mainLine } from './tree.ts';
import { writeSgf } from './write.ts';

it('reads back eps, aims, misses and dice, whole or node by node', () => {
  const dice = { hash: 'f00d', seed: 'a]b', takenBack: [2, 3] };
  fc.assert(
    fc.property(anyFrisbeeGame(), (end) => {
      const game = readGame(writeSgf(recordOf(end), { dice })).value;
      expect(game).toMatchObject({ dice, turns: recordOf(end).turns, warnings: [] });
      expect(game.position).toEqual(end);
      expect(mainLine(game.root).reduce((at, node) => applyNode(at, node).value, startOf(end.terms))).toEqual(
        end,
      );
    }),
  );
});

it('shows a reader who ignores them the landed stones, and misses as passes', () => {
  const turns = [
    { color: 'black', move: 1, aim: 0, drift: 'right' },
    { color: 'white', move: 'pass', missed: true, aim: 0, drift: 'up' },
  ];
  const text = '(;SZ[5]XE[0.125];B[ba]XA[aa]XD[right];W[]XA[aa]XD[up]XM[])';
  expect(readGame(text).value.turns).toEqual(turns);
  expect(summaryOf(text.replace(/X.\[.*?\]/g, '')).moves).toBe('B B5, W pass');
});

it.each([
  'XE[0.3]',
  'XE[]',
  'XE[a:b]',
  'XE[0:0:0]',
  'XE[0.1]XF[sudden]',
  'XE[0.1]XL[-1]',
  'XE[0.1];B[cc]XA[aa]XD[up]',
  'XE[0.1];B[cc]XA[zz]XD[none]',
  'XE[0.1];B[cc]XA[cc]',
  'XE[0.1];B[]XA[cc]XD[none]',
])('opens %s with a warning, and keeps no aim', (properties) => {
  const { warnings, turns } = readGame(`(;SZ[5]${properties})`).value;
  expect(warnings.map(({ code }) => code)).toEqual(['frisbee']);
  expect(turns.filter((turn) => 'aim' in turn)).toEqual([]);
});

it('leaves another program’s XA and XM alone', () => {
  expect(readGame('(;SZ[5];B[]XA[text]XM[])').value).toMatchObject({
    position: { last: { move: 'pass' } },
    warnings: [],
  });
});
