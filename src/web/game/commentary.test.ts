import { expect, it } from 'vitest';
import { frisbeeFor } from '../../rules/frisbee.ts';
import { AGAINST_BOT, Game, RATED } from '../../table/table.fixtures.ts';
import { remarks } from './commentary.ts';
import { people } from './seats.ts';

const ALL = { atariWarnings: true, captureHints: true, botReasons: true };

function said(game: Game, wants = ALL) {
  const situation = {
    view: game.view('black'),
    position: game.table.moment.position,
    seats: people(game.table.setup),
    openAfterPass: null,
    wants,
  };
  return remarks(situation).map(({ text }) => text);
}

function withGift(choices = {}) {
  const game = new Game(9, { players: AGAINST_BOT, ...choices }).play('E5 A1 B1');
  game.send('white', 'play', { move: 20, reason: 'gift' });
  return game;
}

it('points out a capture and gives the bot’s reason, unless these are switched off', () => {
  expect(said(withGift())).toEqual([
    'You can capture 1 stone at A2.',
    'Frog: “I have left you something to capture.”',
  ]);
  expect(said(withGift(), { ...ALL, captureHints: false, botReasons: false })).toEqual([]);
});

it('gives no hints in a rated game', () => {
  expect(said(withGift(RATED))).toEqual([]);
});

it('warns of atari', () => {
  const game = new Game(9).play('A1 B1');
  expect(said(game)).toEqual(['Your stone has one liberty left, at A2 (atari).']);
  expect(said(game, { ...ALL, atariWarnings: false })).toEqual([]);
});

it('says what a bot’s pass means', () => {
  expect(said(new Game(9, { players: AGAINST_BOT }).play('E5 pass'))[0]).toMatch(/thinks the game is over/);
});

it('gives a lead no warning', () => {
  const players = { ...AGAINST_BOT, black: { name: 'You', crew: { kind: 'either-or' } } } as const;
  const warnings = (choices: object) =>
    said(new Game('X . .\n. . .', { ...choices, toPlay: 'white' }).play('B2'));
  expect(warnings({ players: AGAINST_BOT })[0]).toContain('one liberty left');
  expect(warnings({ players })).toEqual([]);
});

it('still tells of a miss after a quick reply, and gives no reason for a stone that drifted', () => {
  const game = new Game(9, { players: AGAINST_BOT, frisbee: frisbeeFor() }).rigged('left up').play('A5');
  game.send('white', 'play', { move: 40, reason: 'corner' });
  expect(said(game)).toEqual([
    'You aimed at A5 and missed: it flew off the board.',
    'Frog aimed at E5 and landed on E6.',
  ]);
});
