// Losers who will not let a rated game end, against the real referee.
import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../rules/clock.ts';
import { allPoints } from '../rules/point.ts';
import { RATED, WON } from '../table/table.fixtures.ts';
import { hosted } from './host.fixtures.ts';

describe('a loser who', () => {
  it.each([
    ['fills their own area', 'pass G5 pass G4 pass G2'],
    ['throws stones into the winner’s', 'pass B4 pass B2 pass A4'],
    ['forces an answer now and then', 'pass B5 B4 G5 pass B1 B2 G4 pass G2'],
  ])('%s loses after the winner’s third pass', async (_, moves) => {
    const game = hosted(WON, RATED);
    await game.play(moves);
    await game.send('black', 'call-referee');
    expect(game.view().phase).toMatchObject({ outcome: { kind: 'decided', winner: 'black' } });
  });

  it('calls every black stone dead, each time, loses at the second count', async () => {
    const game = hosted(WON, RATED);
    const answers = new Set();
    let counts = 0;
    for (; !game.result() && counts < 10; counts++) {
      await game.play('pass pass');
      for (const point of allPoints(game.view().setup.terms.size))
        if (point % 9 < 5) answers.add(await game.send('white', 'mark', { point, dead: true }));
      await game.accept('white');
      await game.send('black', 'defer');
      await game.send('white', 'play-on');
    }
    expect([game.result(), counts]).toEqual(['B+2.5', 2]);
    expect(answers).toContain('provably-alive');
  });

  it('toggles a mark for ever loses three minutes into the count', async () => {
    const game = hosted(WON, RATED);
    await game.play('pass B4 pass pass');
    for (let dead = false; !game.result() && game.time.now() < 10 * MINUTE; dead = !dead) {
      await game.send('white', 'mark', { point: 10, dead });
      await game.time.pass(20 * SECOND);
    }
    expect([game.result(), game.time.now()]).toEqual(['B+2.5', 3 * MINUTE]);
  });

  it('goes silent in the count loses after a minute', async () => {
    const game = hosted(WON, RATED);
    await game.play('pass pass');
    await game.time.pass(MINUTE);
    expect(game.result()).toBe('B+2.5');
  });

  it('goes silent in an untimed game loses after seven minutes', async () => {
    const game = hosted(WON, RATED);
    await game.play('pass');
    await game.time.pass(5 * MINUTE);
    await game.send('black', 'warn-idle');
    await game.time.pass(2 * MINUTE);
    await game.send('black', 'claim-win');
    expect(game.result()).toBe('B+F');
  });
});

describe('a throw-in that kills', () => {
  /** White leads unless Black gives up a stone at D5, which leaves the corner with one eye. */
  const TRICK = `
    . O . . O . X O .
    O O O O X X X O O
    X X X X X . X O .
    . X . X X X X O O
    . X X X . X O O .`;

  it.each([
    ['before', 'pass F3 pass E1 pass A1', 'pass D5 C5 F5 D5 A5'],
    ['after', 'pass F3 pass E1 pass D5', 'C5 F5 D5 A5'],
  ])('wins, though the opponent has passed and calls the referee %s it', async (_, before, after) => {
    const game = hosted(TRICK, { ...RATED, komi: 7.5, toPlay: 'white' });
    await game.play(before);
    await game.send('white', 'call-referee');
    expect(game.view()).toMatchObject({ phase: { kind: 'playing' }, dismissal: { by: 'white' } });
    await game.play(`${after} pass pass`);
    await game.time.pass(MINUTE);
    expect(game.result()).toBe('B+15.5');
  });
});
