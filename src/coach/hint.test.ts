import { describe, expect, it } from 'vitest';
import { soundMove, winningMove } from '../bots/first-capture.ts';
import { loadAnalysis } from '../engine/search/load-analysis.ts';
import { canAim, frisbeeFor } from '../rules/frisbee.ts';
import { from, namesOf, pointsNamed } from '../rules/position.fixtures.ts';
import { IN_ATARI } from './advice.fixtures.ts';
import { hintFor } from './hint.ts';

const analysis = await loadAnalysis();

const RACE = `
  . X O . .
  . X O O O
  X X X O .
  O O X O O
  . O X O .`;

describe('a hint', () => {
  it('saves stones in atari, and says so', async () => {
    const position = from(IN_ATARI);
    const { move, purpose, stones } = await hintFor(position, analysis);
    expect(namesOf(position, [move])).toBe('E5');
    expect(purpose).toMatchObject({ kind: 'rescue', chain: { color: 'black', liberties: 1 } });
    expect(namesOf(position, stones)).toBe('C5 D5 C4 D4');
  });

  it('is a pass when nothing is left', async () => {
    const finished = from('. X O .\n X X O O\n . X O .\n X X O O');
    expect(await hintFor(finished, analysis)).toEqual({
      move: 'pass',
      purpose: { kind: 'pass' },
      stones: [],
    });
  });

  it('takes the stone that wins Capture Go, though it is worth nothing', async () => {
    const position = from(RACE, { captureGo: true });
    expect(await hintFor(position, analysis)).toMatchObject({
      move: pointsNamed(position, 'A1')[0],
      purpose: { kind: 'capture' },
    });
  });

  it('is an aim that can land in Frisbee Go', async () => {
    const position = from(4, { frisbee: frisbeeFor() });
    expect(canAim(position, (await hintFor(position, analysis)).move)).toBe(true);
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
