import { describe, expect, it } from 'vitest';
import { formatMove, parseMove } from '../../rules/point.ts';
import { from, playOn } from '../../rules/position.fixtures.ts';
import { createBot } from '../create.ts';
import { createCalmBot } from './create.ts';

const position = playOn(from(9), 'B E5, W C4, B D3');
const { size } = position.board;
const chooseWith = (...rules) => createCalmBot({ level: 'calm-3', seed: 1, rules }).choose(position);
const wishFor = (name) => ({
  name: 'wish',
  score: ({ point }) => (point === parseMove(size, name) ? 30 : 0),
});

describe('a rule of the caller', () => {
  it('changes nothing while it has no opinion', async () => {
    const plain = await createBot('calm-3', { seed: 1 }).choose(position);
    expect(await chooseWith({ name: 'silent', score: () => 0 })).toEqual(plain);
  });

  it('decides a move, and is named as the reason', async () => {
    expect(await chooseWith(wishFor('G7'))).toEqual({ move: parseMove(size, 'G7'), reason: 'wish' });
  });

  it('cannot make the bot play a senseless move', async () => {
    expect(formatMove(size, (await chooseWith(wishFor('A1'))).move)).not.toBe('A1');
  });

  it('is told the facts of each move', async () => {
    const seen = new Map();
    await chooseWith({ name: 'spy', score: (move) => 0 * seen.set(formatMove(size, move.point), move).size });
    expect(seen.get('C3')).toMatchObject({
      position,
      line: 3,
      liberties: 5,
      captures: 0,
      touchesEnemy: true,
    });
    expect(seen.get('B5').influence).toBeGreaterThan(0);
  });

  it('is named in the error if it gives no number', async () => {
    await expect(chooseWith({ name: 'broken', score: () => undefined })).rejects.toThrow(
      /"broken".*undefined/,
    );
  });

  it('needs a level that exists', () => {
    expect(() => createCalmBot({ level: 'calm-7', seed: 1 })).toThrow(/calm-7.*calm-1/);
  });
});
