import { describe, expect, it } from 'vitest';
import { from } from '../../rules/position.fixtures.ts';
import { look, marked } from './calm.fixtures.ts';
import { isFiller, isSenseless } from './sense.ts';

const WALLS = `
  . . . X . O . . .
  . . . X . O . . .
  . . . X O O . . .
  . . . X O . . . .
  . . . X O . . . .
  . . . X O . . . .
  . . . X O . . . .
  . . . X O . . . .
  . . . X O . . . .`;

describe('senseless moves', () => {
  it.each([
    [
      'running in a ladder that fails',
      `. . . . . . .
       . . O O . . .
       . O X * . . .
       . . O . . . .
       . . . . . . .
       . . . . . . .
       . . . . . . .`,
    ],
    [
      'self-atari',
      `. . . . . . .
       . . . . . . .
       . . O O . . .
       . O X * O . .
       . . . O . . .
       . . . . . . .
       . . . . . . .`,
    ],
    [
      'the first line in the opening',
      `. . . . . . .
       . . . . . . .
       . . . . O . .
       . . . . . . .
       . . . . . . .
       . . X . . . .
       . . * . . . .`,
    ],
    [
      'a fourth stone along the second line',
      `. . . . . . . . .
       . . . . . . . . .
       . . . . . . O . .
       . . X . . . . . .
       . . . . . . . . .
       . . X . . . . . .
       . . X O O O . . .
       . . X X X * . . .
       . . . . . . . . .`,
    ],
  ])('include %s', (_name, diagram) => {
    expect(isSenseless(...look(from(diagram), marked(diagram)))).toBe(true);
  });

  it('include a stone in either closed territory, but none on the border', () => {
    const senseless = ['B5', 'H5', 'E8'].map((name) => isSenseless(...look(from(WALLS), name)));
    expect(senseless).toEqual([true, true, false]);
  });
});

describe('a filler', () => {
  it('takes a neutral point and closes no gap', () => {
    expect(isFiller(...look(from(WALLS), 'E9'))).toBe(true);
    expect(isFiller(...look(from(WALLS.replace('X', '.')), 'E9'))).toBe(false);
  });
});
