import { expect, it } from 'vitest';
import { from, pointsNamed } from '../rules/position.fixtures.ts';
import { SAMPLE_BOTS } from './bots.fixtures.ts';
import { createBot } from './create.ts';
import { isSafeMove } from './first-capture.ts';

const EYES = `
  . O . O .
  O O O O O
  X X X X X
  X X X X X
  X X . X X`;

it('takes no suicide for a capture', () => {
  const position = from(EYES, { rules: 'new-zealand', captureGo: true });
  expect(pointsNamed(position, 'A5 C1').map((point) => isSafeMove(position, point))).toEqual([false, false]);
});

it.each(SAMPLE_BOTS)('%s throws no stone into an eye, though New Zealand rules allow it', async (id) => {
  for (const captureGo of [false, true]) {
    const position = from(EYES.replace('X X . X X', 'X . X . X'), { rules: 'new-zealand', captureGo });
    const { move } = await createBot(id, { seed: 1, playouts: 50 }).choose(position);
    expect(pointsNamed(position, 'A5 C5 E5')).not.toContain(move);
  }
});
