import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../engine/random.ts';
import { lazyAnalysis } from '../../engine/search/load-analysis.ts';
import { captureWinner } from '../../rules/capture-go.ts';
import { canAim, frisbeeFor, loseTurn, throwDisc } from '../../rules/frisbee.ts';
import { anyGame } from '../../rules/games.fixtures.ts';
import { parseMove } from '../../rules/point.ts';
import { from, playOn } from '../../rules/position.fixtures.ts';
import { play, withTerms } from '../../rules/position.ts';
import { createBot } from '../create.ts';
import { isSafeMove } from '../first-capture.ts';
import { choiceOf, movesOf, SEEDS } from './calm.fixtures.ts';
import { CALM_IDS, LEVELS } from './levels.ts';
import { CalmStrategy } from './strategy.ts';

const pointIn = ({ board }, name) => parseMove(board.size, name);

describe('in Frisbee Go', () => {
  const atari = (eps) =>
    playOn(from(9, { frisbee: frisbeeFor(eps) }), 'B D5, B D6, B E7, B F6, W E6, W E5, W G5, W G4, B E4');

  it('an accurate thrower aims at the point that it wants', async () => {
    expect(await choiceOf('calm-3', atari(0.05))).toEqual({ move: 'F5', reason: 'save' });
  });

  it.each(['calm-3', 'calm-6'])(
    '%s aims beside that point when a disc never lands on the aim',
    async (id) => {
      expect(['E5', 'G5', 'F4', 'F6']).toEqual(expect.arrayContaining(await movesOf(id, atari(0.25))));
    },
  );

  it('aims where a stray disc cannot fill one of its two eyes', async () => {
    // Only E3 is left. A disc aimed at D3 could land there too, but also in the eye at C3.
    const diagram = `
      X X X X O O .
      X X X X O O O
      X X X X O . O
      . X X X O O O
      X X . X . O O
      X X X X O O O
      X X X X O O O`;
    const aims = await movesOf('calm-1', from(diagram, { frisbee: frisbeeFor(0.25) }));
    expect(['E4', 'E2', 'F3']).toEqual(expect.arrayContaining(aims));
  });

  it.each([-200, 7.5, 200])('does not pass back on a board with one stone, at a komi of %d', async (komi) => {
    const position = playOn(from(9, { komi, frisbee: frisbeeFor() }), 'B E5, W pass');
    expect(await movesOf('calm-6', position)).not.toContain('pass');
  });

  it('takes two misses for no end of the game', async () => {
    const missedTwice = loseTurn(loseTurn(atari(0.05)));
    expect(await choiceOf('calm-3', missedTwice)).toEqual({ move: 'F5', reason: 'save' });
  });

  it('never throws without hope', async () => {
    const eps = fc.constantFrom(0.05, 0.2, 0.25);
    await fc.assert(
      fc.asyncProperty(anyGame(), eps, fc.boolean(), async (game, eps, captureGo) => {
        const position = withTerms(game, { frisbee: frisbeeFor(eps), captureGo });
        const { move } = await new CalmStrategy(LEVELS['calm-2'], { seed: 1 }).propose(position, {
          analysis: lazyAnalysis(),
        });
        expect(move === 'pass' || canAim(position, move)).toBe(true);
      }),
      { numRuns: 30 },
    );
  });

  it('plays a game to two passes', async () => {
    const [bot, dice] = [createBot('calm-2', { seed: 1 }), new Random(1)];
    let position = from(5, { frisbee: frisbeeFor() });
    while (position.standstill !== 'deliberate' && position.moveNumber < 200) {
      const { move } = await bot.choose(position);
      position = move === 'pass' ? play(position, move).value : throwDisc(position, move, dice.fraction());
    }
    expect(position.standstill).toBe('deliberate');
  });
});

describe('in Capture Go', () => {
  const captureGoAfter = (turns) => playOn(from(9, { captureGo: true }), turns);

  it.each(CALM_IDS)('%s captures rather than saves, even a dead stone', async (id) => {
    const position = captureGoAfter('B A1, W A2, W E5, B E6, B D5, B F5');
    expect(await choiceOf(id, position)).toEqual({ move: 'B1', reason: 'capture' });
  });

  const caughtInALadder = captureGoAfter('W E5, B E6, B D5, B F4, B F5');

  it.each(CALM_IDS.slice(2))('%s runs from atari, even into a ladder', async (id) => {
    expect(await choiceOf(id, caughtInALadder)).toEqual({ move: 'E4', reason: 'save' });
  });

  it('calm-1 sometimes leaves the winning capture, and says so', async () => {
    const seeds = Array.from({ length: 12 }, (_, seed) => seed);
    const choices = await Promise.all(seeds.map((seed) => choiceOf('calm-1', caughtInALadder, seed)));
    const outcomes = choices.map(({ move, reason }) => (move === 'E4' ? `${reason} at E4` : reason));
    expect(new Set(outcomes)).toEqual(new Set(['save at E4', 'gift']));
  });

  it('calm-3 sees a double atari coming, and plays one', async () => {
    const turns = 'W D5, W F5, B C5, B D6, B G5, B F6';
    const threatened = captureGoAfter(turns);
    for (const move of await movesOf('calm-3', threatened))
      expect(isSafeMove(threatened, pointIn(threatened, move), 2)).toBe(true);
    const won = playOn(threatened, 'W H2');
    expect(await movesOf('calm-3', won)).toEqual(['E5']);
  });

  it('the top level beats the lowest by a capture', async () => {
    const winners = [];
    for (const seed of SEEDS) {
      const bots = { black: createBot('calm-1', { seed }), white: createBot('calm-6', { seed }) };
      let position = from(7, { captureGo: true });
      while (!captureWinner(position) && position.standstill === 'never')
        position = play(position, (await bots[position.toPlay].choose(position)).move).value;
      winners.push(captureWinner(position));
    }
    expect(winners).not.toContain('black');
    expect(winners).toContain('white');
  });
});
