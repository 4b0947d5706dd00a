import { describe, expect, it } from 'vitest';
import { soundMove, winningMove } from '../bots/capture-race.ts';
import { canAim, frisbeeFor } from '../rules/frisbee.ts';
import { from, namesOf, pointsNamed } from '../rules/position.fixtures.ts';
import { suggestMove } from './suggest.ts';

const RACE = `
  . X O . .
  . X O O O
  X X X O .
  O O X O O
  . O X O .`;

describe('a hint', () => {
  it('saves stones in atari, and says so', async () => {
    const position = from(`
      . . . . . . .
      . . O O . X .
      . O X X . . .
      . O X X O X .
      . . O O X . .
      . . . . X . .
      . . . . . . .`);
    const { move, text, stones } = await suggestMove(position);
    expect(namesOf(position, [move])).toBe('E5');
    expect(text).toMatch(/^The four black stones at C5 have one liberty\. E5 gives them \w+ liberties\.$/);
    expect(namesOf(position, stones)).toBe('C5 D5 C4 D4');
  });

  it('is a pass when nothing is left', async () => {
    const finished = from('. X O .\n X X O O\n . X O .\n X X O O');
    expect(await suggestMove(finished)).toEqual({
      move: 'pass',
      text: 'No move is worth more than a pass.',
      stones: [],
    });
  });

  it('takes the stone that wins Capture Go, though it is worth nothing', async () => {
    const position = from(RACE, { captureGo: true });
    expect(await suggestMove(position)).toMatchObject({
      move: pointsNamed(position, 'A1')[0],
      text: expect.stringContaining('captures them'),
    });
  });

  it('is an aim that can land in Frisbee Go', async () => {
    const position = from(4, { frisbee: frisbeeFor() });
    expect(canAim(position, (await suggestMove(position)).move)).toBe(true);
  });
});

describe('reading in Capture Go', () => {
  it('finds a ladder, unless a stone stands in its way', () => {
    const position = from(
      '. . . . . .\n . . . . . .\n . . . . . .\n . . . . . .\n X O . . . .\n . X X . . .',
    );
    expect(namesOf(position, [winningMove(position)])).toBe('B3');
    expect(
      winningMove(from('. . . . . .\n . . . . O .\n . . . . O .\n . . . . O .\n X O . . O .\n . X X . . .')),
    ).toBeNull();
  });

  it('turns down a liked move that would be captured', () => {
    const position = from('. O . .\n . . . .\n . . . .\n . . . .');
    const [corner, middle] = pointsNamed(position, 'A4 C2');
    expect(soundMove(position, corner)).not.toBe(corner);
    expect(soundMove(from(4), middle)).toBe(middle);
  });
});
