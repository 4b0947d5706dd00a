import fc from 'fast-check';
import { expect, it } from 'vitest';
import { from, gameOf } from '../../rules/position.fixtures.ts';
import { positionAt, swarmRoute } from './address.ts';

it('carries any position through its address', () => {
  const property = fc.property(fc.array(fc.nat()), fc.constantFrom(-3, 0, 7.5), (picks, komi) => {
    const { board, toPlay, terms } = gameOf(from('. . . .\n . . . .\n . . . .', { komi }), picks);
    expect(positionAt(swarmRoute({ board, toPlay, terms }).path)).toMatchObject({
      board,
      toPlay,
      terms: { komi },
    });
  });
  fc.assert(property);
});

it.each(['', 'B/7.5', 'X/0/__/__', 'B/none/__/__', 'B/0/__/___', 'B/0/_/_', 'B/0/a_/__'])(
  'finds no position in "%s"',
  (path) => {
    expect(positionAt(path.split('/'))).toBeNull();
  },
);
