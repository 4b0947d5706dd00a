import { describe, expect, it } from 'vitest';
import { formatDiagram } from '../rules/diagram.ts';
import { AGAINST_BOT, Game, ONE_DEAD, RATED } from './table.fixtures.ts';

const KO = `
  . X O . .
  X O . O .
  . X O . .
  . . . . .
  . . . . .`;

const TRIPLE_KO = `
  . X O . . X O . . X O .
  X O . O X . X O X O . O
  . X O . . X O . . X O .`;

describe('moves', () => {
  it('are refused out of turn, and say why the rules forbid them', () => {
    const game = new Game(KO);
    expect(game.send('white', 'play', { move: 24 })).toBe('not-your-turn');
    expect(game.try('B5')).toBe('occupied');
    expect(game.send('black', 'play', { move: 25 })).toBe('off-board');
    expect(game.play('C4').try('B4')).toBe('ko');
    expect(game.try('A5')).toBe('suicide');
  });

  it('count once when they are sent twice, even after an undo', () => {
    const game = new Game(9).play('E5');
    game.send('black', 'undo');
    expect(game.send('black', 'play', { turn: 0, move: 40 })).toBe('stale-turn');
  });

  it('are held to superko for a bot as for a person', () => {
    const players = { black: AGAINST_BOT.white, white: AGAINST_BOT.black };
    const board = '. X . X .\nO O X . .\n. . . . .\n. . . . .\n. . . . .';
    expect(new Game(board, { players, toPlay: 'white' }).play('E1 A5 C5').try('B5')).toBe('repetition');
  });

  it('end a Japanese game with no result when a triple ko comes round', () => {
    const game = new Game(TRIPLE_KO, { rules: 'japanese' }).play('C2 F2 L2 B2 G2');
    expect(game.result).toBeNull();
    expect(game.play('K2').result).toBe('Void');
    expect(new Game(TRIPLE_KO).play('C2 F2 L2 B2 G2').try('K2')).toBe('repetition');
  });

  it('stop after two passes in a row, and at once under Tromp-Taylor rules', () => {
    expect(new Game(9).play('pass E5 pass').phase).toBe('playing');
    expect(new Game(ONE_DEAD).play('pass pass').phase).toBe('examining');
    expect(new Game(ONE_DEAD, { rules: 'tromp-taylor' }).play('pass pass').result).toBe('W+1.5');
  });

  it('are over after a resignation, which needs no turn', () => {
    const game = new Game(9);
    game.send('white', 'resign');
    expect(game.result).toBe('B+R');
    expect(game.try('E5')).toBe('game-over');
  });
});

describe('handicap', () => {
  it('stands on the star points, and White starts', () => {
    const game = new Game(9, { handicap: 2 });
    expect(game.view().record).toMatchObject({ setup: { black: game.points('G7 C3') }, toPlay: 'white' });
  });

  it.each(['fixed', 'free'] as const)('of one places no %s stone', (placement) => {
    expect(new Game(9, { handicap: 1, placement }).view()).toMatchObject({
      phase: { kind: 'playing' },
      record: { setup: { black: [] }, toPlay: 'black' },
    });
  });

  it('can be placed freely, with no passing, and taken back', () => {
    const game = new Game(5, { handicap: 3, placement: 'free' }).play('A1 B2');
    expect(game.view().phase).toEqual({ kind: 'placing', stonesLeft: 1 });
    expect([game.try('pass'), game.try('A1')]).toEqual(['must-place', 'occupied']);
    game.play('C3 D4').send('black', 'undo');
    expect(game.view().phase).toEqual({ kind: 'placing', stonesLeft: 1 });
    expect(game.play('E5').view().record).toMatchObject({
      setup: { black: game.points('E5 B2 A1') },
      turns: [],
      toPlay: 'white',
    });
  });
});

describe('undo', () => {
  it('takes back the reply too, and a bot always grants it', () => {
    const game = new Game(9, { players: AGAINST_BOT, venue: 'online' }).play('A1 E5');
    game.send('black', 'undo');
    expect(game.view().record).toMatchObject({ turns: [], toPlay: 'black' });
    expect(game.send('black', 'undo')).toBe('nothing-to-undo');
  });

  it('needs the consent of a person who is elsewhere', () => {
    const game = new Game(9, { venue: 'online' }).play('A1 E5');
    game.send('black', 'undo');
    expect(game.send('black', 'answer-undo', { agree: true })).toBe('not-now');
    game.send('white', 'answer-undo', { agree: false });
    expect(game.view()).toMatchObject({ undoAskedBy: null, record: { turns: [{}, {}] } });
    game.send('black', 'undo');
    game.send('white', 'answer-undo', { agree: true });
    expect(game.view().record).toMatchObject({ turns: [], toPlay: 'black' });
  });

  it('is no longer asked for once a move is made', () => {
    const game = new Game(9, { venue: 'online' }).play('A1');
    game.send('black', 'undo');
    expect(game.play('E5').send('white', 'answer-undo', { agree: true })).toBe('not-now');
  });

  it('brings back captured stones and the ban on a ko', () => {
    const game = new Game(KO).play('C4 E1');
    game.send('white', 'undo');
    expect(game.try('B4')).toBe('ko');
    game.send('black', 'undo');
    expect(formatDiagram(game.table.moment.position.board)).toBe(KO.trim().replace(/^ +/gm, ''));
  });

  it('and pausing are not for rated games', () => {
    const game = new Game(9, RATED).play('E5');
    expect([game.send('black', 'undo'), game.send('black', 'pause')]).toEqual(['rated-game', 'rated-game']);
  });
});
