import { describe, expect, it } from 'vitest';
import { COUNT_LIMIT, COUNT_SILENCE, MARK_CHANGES_EACH } from './limits.ts';
import { AGAINST_BOT, GAP, Game, ONE_DEAD, RATED } from './table.fixtures.ts';

const FOUND = { dead: 'A2', safe: 'B5 C5 D5' };

const counting = (choices = {}) => new Game(ONE_DEAD, choices).count(FOUND);

describe('a count', () => {
  it('ends when both accept', () => {
    const game = counting();
    game.accept('black');
    expect(game.result).toBeNull();
    game.accept('white');
    expect(game.view().phase).toMatchObject({
      outcome: { margin: 2.5, marks: 'players', dead: game.points('A2') },
    });
  });

  it('stands on any marks that both accept, even when no resumption is left', () => {
    const game = counting(RATED);
    for (const color of ['black', 'white'] as const) {
      game.send(color, 'play-on');
      game.count(FOUND);
    }
    game.mark('white', 'A2', false);
    game.accept('white');
    game.accept('black');
    expect(game.result).toBe('W+1.5');
  });

  it('cancels acceptances when a mark changes, and refuses an acceptance of the old marks', () => {
    const game = counting();
    game.accept('black');
    game.mark('white', 'A2', false);
    game.accept('white');
    expect(game.send('black', 'accept', { dead: game.points('A2') })).toBe('marks-changed');
    expect(game.view().phase).toMatchObject({ changed: true, accepted: { black: false, white: true } });
  });

  it('marks whole chains, but not empty points or stones that are provably alive', () => {
    expect(counting().mark('white', 'B5', true)).toBe('provably-alive');
    expect(counting().mark('white', 'A5', true)).toBe('no-stone');
    const game = new Game(GAP).count();
    game.mark('white', 'D3', true);
    expect(game.view().phase).toMatchObject({ dead: game.points('D7 D6 D5 D4 D3 D2') });
  });

  it('limits how often each player changes the marks', () => {
    const game = counting();
    const answers = Array.from({ length: MARK_CHANGES_EACH + 1 }, (_, index) =>
      game.mark('white', 'A2', index % 2 > 0),
    );
    expect(answers.indexOf('too-many-marks')).toBe(MARK_CHANGES_EACH);
    expect(game.mark('black', 'A2', false)).toBe('ok');
  });
});

describe('silence', () => {
  it('accepts the referee’s marks, not the other player’s', () => {
    const game = counting(RATED);
    game.mark('white', 'A2', false);
    game.accept('white');
    expect(game.wait(COUNT_SILENCE - 1).result).toBeNull();
    expect(game.wait(1).result).toBe('B+2.5');
  });

  it('is measured from the last change, but only up to a limit', () => {
    const game = counting(RATED);
    for (let dead = false; game.now < COUNT_LIMIT; dead = !dead) {
      expect(game.mark('white', 'A2', dead)).toBe('ok');
      game.wait(COUNT_SILENCE / 2);
    }
    expect(game.result).toBe('B+2.5');
  });

  it('hurries nobody on one device', () => {
    expect(counting().wait(100 * COUNT_LIMIT).phase).toBe('counting');
  });
});

describe('playing on', () => {
  it('is allowed once each, and takes two new passes to stop', () => {
    const game = counting();
    game.send('white', 'play-on');
    expect(game.play('pass').phase).toBe('playing');
    game.play('pass').send('host', 'findings', { findings: game.findings(FOUND) });
    expect([game.send('white', 'play-on'), game.send('black', 'play-on')]).toEqual([
      'no-resumptions-left',
      'ok',
    ]);
  });

  it('is always allowed against a bot, unless the game is rated', () => {
    const thrice = (game: Game) =>
      [1, 2, 3].map(() => game.send('black', 'play-on') === 'ok' && !!game.count(FOUND));
    expect(thrice(counting({ players: AGAINST_BOT }))).toEqual([true, true, true]);
    expect(thrice(counting({ players: AGAINST_BOT, ...RATED }))).toEqual([true, false, false]);
  });
});

describe('the referee’s marks', () => {
  it('are not forced on a player who may still play on', () => {
    const game = counting();
    game.mark('white', 'A2', false);
    game.accept('white');
    game.send('black', 'defer');
    expect(game.phase).toBe('counting');
    game.send('white', 'play-on');
    game.count(FOUND).mark('white', 'A2', false);
    game.send('black', 'defer');
    expect(game.view().phase).toMatchObject({ outcome: { margin: 2.5, marks: 'referee' } });
  });

  it.each([
    ['defer', 'defer'],
    ['defer', 'accept'],
    ['accept', 'defer'],
  ] as const)('are final after %s and %s', (first, second) => {
    const game = counting();
    game.send('black', first, { dead: game.points('A2') });
    game.send('white', second, { dead: game.points('A2') });
    expect(game.result).toBe('B+2.5');
  });

  it('are counted only after open borders have been played out, by legal moves', () => {
    const game = new Game(GAP, RATED).count({ open: 'D1' }).wait(COUNT_SILENCE);
    const playOut = (color: string, point: string) =>
      game.send('host', 'play-out', {
        turns: [{ color, move: game.points(point)[0] }],
        findings: game.findings(),
      });
    expect(game.phase).toBe('playing-out');
    expect([playOut('white', 'D1'), playOut('black', 'E1')]).toEqual(['not-your-turn', 'occupied']);
    playOut('black', 'D1');
    expect(game.view().phase).toMatchObject({ outcome: { margin: 4.5, playedOut: 1 } });
  });
});
