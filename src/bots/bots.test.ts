import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  afterMoves,
  anyPosition,
  names,
  ONE_DEAD_STONE,
  OPEN_BORDER,
  positionFrom,
} from '../engine/board/boards.fixtures.ts';
import { loadReferee } from '../library/referee.ts';
import { square } from '../rules/point.ts';
import { play, startPosition, termsFor } from '../rules/position.ts';
import { RULES_NAMES } from '../rules/rule-set.ts';
import { SAMPLE_BOTS } from './bots.fixtures.ts';
import { createBot } from './create.ts';

const { examine } = await loadReferee();

const quick = (id, seed = 1) => createBot(id, { seed, playouts: 100, mayResign: false });

async function answers(id, position, options, seeds = 3) {
  const choices = await Promise.all(
    Array.from({ length: seeds }, (_, seed) => quick(id, seed).choose(position, options)),
  );
  return [
    ...new Set(
      names(
        position,
        choices.map(({ move }) => move),
      ),
    ),
  ];
}

const FINISHED = `
  . X X O .
  X X X O O
  . X X O .
  X X X O O
  . X X O .`;

describe.each(SAMPLE_BOTS)('%s', (id) => {
  it('passes when the game is over, ahead or behind, and fills no eye', async () => {
    const position = positionFrom(FINISHED, 'black', { komi: 0.5 });
    expect(await answers(id, position)).toEqual(['pass']);
    expect(await answers(id, afterMoves(position, 'pass'))).toEqual(['pass']);
  });

  it('leaves a dead stone alone, unless it is told or the rules need it captured', async () => {
    const afterPass = (rules) =>
      afterMoves(positionFrom(ONE_DEAD_STONE, 'white', { komi: 2.5, rules }), 'pass');
    expect(await answers(id, afterPass('chinese'))).toEqual(['pass']);
    expect(['A1', 'A3']).toEqual(
      expect.arrayContaining(await answers(id, afterPass('chinese'), { captureDead: true })),
    );
    expect(['A1', 'A3']).toEqual(expect.arrayContaining(await answers(id, afterPass('tromp-taylor'))));
  });

  it('works on an open border instead of passing back', async () => {
    const position = afterMoves(positionFrom(OPEN_BORDER, 'white', { komi: 0.5 }), 'pass');
    expect(['C1', 'B1', 'B2']).toEqual(expect.arrayContaining(await answers(id, position)));
  });

  it('never repeats a position under superko', async () => {
    const start = positionFrom('. X . X .\nO O X . .\n. . . . .\n. . . . .\n. . . . .', 'white');
    expect(await answers(id, afterMoves(start, 'E1', 'A5', 'C5'), {}, 8)).not.toContain('B5');
  });

  it('plays legally on any board under any rules', async () => {
    await fc.assert(
      fc.asyncProperty(anyPosition(5, fc.constantFrom(...RULES_NAMES)), async (position) => {
        expect(play(position, (await quick(id).choose(position)).move).ok).toBe(true);
      }),
      { numRuns: 12 },
    );
    const large = afterMoves(startPosition(termsFor(square(25))), 'D4', 'W22');
    expect((await quick(id).choose(large)).move).toBeTypeOf('number');
  });

  it('finishes a game against itself with closed borders, the same way for the same seed', async () => {
    const game = async () => {
      const bot = quick(id);
      const moves = [];
      let position = startPosition(termsFor(square(6)));
      while (moves.length < 200 && !(moves.at(-1) === 'pass' && moves.at(-2) === 'pass')) {
        moves.push((await bot.choose(position)).move);
        position = play(position, moves.at(-1)).value;
      }
      return { moves, open: examine(position).open };
    };
    const first = await game();
    expect(first.moves.length).toBeLessThan(200);
    expect(first.open).toEqual([]);
    expect(await game()).toEqual(first);
  });
});
