import { describe, expect, it } from 'vitest';
import { timeToFlag } from '../rules/clock.ts';
import { FINISHED, Game } from './table.fixtures.ts';
import { nextDeadline } from './timing.ts';
import { clocksShown } from './view.ts';

const MINUTE_EACH = { clock: { system: 'absolute', main: 60_000 } } as const;

const byoYomi = (main: number, periods: number, period: number) =>
  ({ clock: { system: 'byo-yomi', main: main * 1000, period: period * 1000, periods } }) as const;

const shown = (game: Game) => clocksShown(game.view(), game.now);
const seconds = (game: Game) => [shown(game).black.main / 1000, shown(game).white.main / 1000];

describe('the clocks at the table', () => {
  it('go back with an undo, so that it never costs the game', () => {
    const game = new Game(9, byoYomi(10, 1, 30)).wait(9000).play('E5 C3').wait(5000);
    game.send('black', 'undo');
    expect(timeToFlag(game.table.setup.clock, shown(game).black)).toBe(40_000);
  });

  it('stand still in a pause, when moves are refused', () => {
    const game = new Game(9, { clock: { system: 'canadian', main: 0, period: 60_000, stones: 5 } }).wait(
      10_000,
    );
    game.send('white', 'pause');
    expect(game.wait(600_000).try('E5')).toBe('paused');
    game.send('black', 'unpause');
    expect(shown(game.wait(5000).play('E5 C3 G7')).black).toEqual({ main: 0, period: 45_000, count: 3 });
  });

  it('roll to the next period with no word from the host', () => {
    expect(clocksShown(new Game(9, byoYomi(0, 3, 10)).view(), 14_000).black).toEqual({
      main: 0,
      period: 6000,
      count: 2,
    });
  });

  it('end the game when a flag falls, and stop at zero', () => {
    const game = new Game(9, byoYomi(0, 1, 5));
    expect(game.wait(4999).result).toBeNull();
    expect(game.wait(1001).result).toBe('W+T');
    expect(shown(game).black).toEqual({ main: 0, period: 0, count: 0 });
  });

  it('refuse a move that comes after the deadline but before the tick', () => {
    const game = new Game(9, MINUTE_EACH);
    game.now = 60_000;
    expect(game.try('E5')).toBe('too-late');
  });

  it('count a move that is sent while the display shows time left', () => {
    const game = new Game(9, byoYomi(0, 1, 10), 1_000_000).wait(8000);
    expect(shown(game).black.period).toBe(2000);
    expect(game.try('E5')).toBe('ok');
  });

  it('charge a count to nobody, and then run for the player to move', () => {
    const game = new Game(FINISHED, { ...MINUTE_EACH, toPlay: 'white' }).count().wait(300_000);
    game.send('white', 'play-on');
    expect(seconds(game.wait(2000).play('E5').wait(7000))).toEqual([53, 58]);
  });

  it('charge a call to the referee to nobody', () => {
    const game = new Game(9, MINUTE_EACH).play('pass A1 pass A2 pass A3').wait(1000);
    game.send('black', 'call-referee');
    game.wait(300_000).send('host', 'verdict', { decidedFor: null, findings: game.findings() });
    expect(seconds(game.wait(1000))).toEqual([58, 60]);
  });

  it('stop when the game ends', () => {
    const game = new Game(9, MINUTE_EACH).wait(3000);
    game.send('white', 'resign');
    expect(nextDeadline(game.table)).toBeNull();
    expect([seconds(game.wait(120_000)), game.result]).toEqual([[57, 60], 'B+R']);
  });

  it('charge an outage to nobody', () => {
    const game = new Game(9, MINUTE_EACH);
    game.now = 1_000_000;
    game.send('host', 'outage', { since: 20_000 });
    expect(seconds(game.wait(1000))).toEqual([39, 60]);
  });

  it('give no time back when the system clock is set back', () => {
    const game = new Game(9, MINUTE_EACH, 100_000).wait(5000).play('E5');
    game.now = 0;
    expect(seconds(game.play('C3'))).toEqual([55, 60]);
  });
});
