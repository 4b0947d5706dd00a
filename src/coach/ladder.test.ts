import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeBot } from '../bots/descriptions.ts';
import { headStart } from '../ratings/ranks.ts';
import { rankOf, statedStrength } from '../ratings/rating.ts';
import { square } from '../rules/point.ts';
import { termsFor } from '../rules/position.ts';
import { boardToTry, ladderOn, nextOpponent, pairingWith, standingAfter } from './ladder.ts';

const gameOf = ({ bot, lines = 9, handicap = 0 }, won) => ({
  bot,
  terms: termsFor(square(lines), { handicap }),
  color: 'black',
  moves: 40,
  won,
});

/** The games of a player who always takes the suggestion. */
function following(results, games = [], lines = undefined) {
  for (const result of results) games.push(gameOf(nextOpponent(standingAfter(games), lines), result === 'W'));
  return games;
}

const ranked = (rank) => ({ strength: statedStrength(rank), steps: [] });

it('runs from Pebble through every rank to Fox, and on larger boards from 25 kyu to 1 dan', () => {
  const ids = (lines) => ladderOn(lines).map(({ id }) => id);
  expect([ids(9)[0], ids(9).at(-1)]).toEqual(['calm-1', 'search']);
  expect(ids(9).filter((id) => id.startsWith('rank'))).toEqual(ids(19));
  expect([ids(19).length, ids(19)[0], ids(19).at(-1)]).toEqual([26, 'rank-25k', 'rank-1d']);
});

describe('the next opponent', () => {
  it.each([
    ['', 'calm-1', 0],
    ['W', 'calm-2', 0],
    ['WWW', 'calm-3', 0],
    ['L', 'calm-1', 1],
    ['LL', 'calm-1', 2],
    ['W'.repeat(60), 'search', 0],
  ])('after "%s" is %s with %i stones', (results, bot, handicap) => {
    expect(nextOpponent(standingAfter(following(results)))).toEqual({ bot, lines: 9, handicap });
  });

  it('is on the board of the latest game', () => {
    expect(nextOpponent(standingAfter([gameOf({ bot: 'rank-25k', lines: 13 }, false)]))).toMatchObject({
      bot: 'rank-25k',
      lines: 13,
    });
  });

  it('gives a stone a rank on 19x19, and none against a weaker bot', () => {
    const stones = (bot) => pairingWith(describeBot(bot), 19, ranked(15)).handicap;
    expect(['rank-20k', 'rank-15k', 'rank-10k'].map(stones)).toEqual([0, 0, 5]);
  });

  it('lets a player of any rank win about half, and finds that rank', () => {
    const dice = fc.noBias(fc.integer({ min: 0, max: 999 }));
    const luck = fc.noShrink(fc.array(dice, { minLength: 200, maxLength: 200 }));
    fc.assert(
      fc.property(fc.integer({ min: 8, max: 27 }), luck, (rank, rolls) => {
        const games = [];
        for (const roll of rolls) {
          const game = gameOf(nextOpponent(standingAfter(games)), false);
          const met = statedStrength(describeBot(game.bot).rank - headStart(game.terms));
          const chance = 1 / (1 + 10 ** ((met.rating - statedStrength(rank).rating) / 400));
          games.push({ ...game, won: roll < 1000 * chance });
        }
        expect(Math.abs(games.slice(100).filter(({ won }) => won).length - 50)).toBeLessThanOrEqual(15);
        const late = standingAfter(games).steps.slice(100);
        const mean = late.reduce((sum, { strength }) => sum + strength.rating, 0) / late.length;
        expect(Math.abs(rankOf(mean) - rank)).toBeLessThanOrEqual(3);
      }),
      { numRuns: 10 },
    );
  });
});

describe('a rank', () => {
  it.each([
    ['a game given up at once', { ...gameOf({ bot: 'calm-2' }, false), moves: 2 }],
    ['a calm bot on a large board', gameOf({ bot: 'calm-6', lines: 19 }, true)],
    ['a small board', gameOf({ bot: 'rank-5k', lines: 7 }, true)],
    ['a bot that is on no ladder', gameOf({ bot: 'random' }, true)],
    ['an outside engine', gameOf({ bot: 'gnugo' }, true)],
  ])('is not changed by %s', (_, game) => {
    expect(standingAfter([game])).toEqual(standingAfter([]));
  });

  it('gains more from a stronger opponent, less with a handicap, and grows surer', () => {
    const gained = (pairing) => standingAfter([gameOf(pairing, true)]).strength;
    expect(gained({ bot: 'rank-10k' }).rating).toBeGreaterThan(
      gained({ bot: 'rank-10k', handicap: 5 }).rating,
    );
    expect(gained({ bot: 'rank-10k' }).rating).toBeGreaterThan(gained({ bot: 'calm-1' }).rating);
    expect(gained({ bot: 'calm-1' }).deviation).toBeLessThan(standingAfter([]).strength.deviation);
  });
});

it('invites to 13x13 and then to 19x19, each until it has been tried', () => {
  const games = [];
  const due = (results, lines) => boardToTry(standingAfter(following(results, games, lines)));
  expect([due('WW'), due('WWWWWWWW'), due('W', 13), due('WW', 13), due('L', 19)]).toEqual([
    null,
    13,
    null,
    19,
    null,
  ]);
});
