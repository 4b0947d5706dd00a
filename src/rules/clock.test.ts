import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  isValidControl,
  MAX_DURATION,
  pressClock,
  runClock,
  startClock,
  type TimeControl,
  timeToFlag,
} from './clock.ts';

/** The clock after moves that took these many seconds. */
function clockAfter(control: TimeControl, ...moves: number[]) {
  return moves.reduce(
    (clock, seconds) => pressClock(control, runClock(control, clock, seconds * 1000)),
    startClock(control),
  );
}

describe('clocks', () => {
  it('never runs out without a clock', () => {
    expect(timeToFlag({ system: 'none' }, clockAfter({ system: 'none' }, 1e9))).toBe(
      Number.POSITIVE_INFINITY,
    );
  });

  it('drains an absolute clock', () => {
    expect(clockAfter({ system: 'absolute', main: 60_000 }, 10, 15).main).toBe(35_000);
  });

  it('adds the Fischer increment after each move, and saves it up', () => {
    expect(clockAfter({ system: 'fischer', main: 60_000, increment: 5000 }, 1, 1).main).toBe(68_000);
  });

  it('charges nothing inside the Bronstein delay, and saves none of it', () => {
    const control = { system: 'bronstein', main: 60_000, delay: 5000 } as const;
    expect(clockAfter(control, 1, 5)).toEqual(startClock(control));
    expect(clockAfter(control, 1, 8).main).toBe(57_000);
    expect(timeToFlag(control, startClock(control))).toBe(65_000);
  });

  it('keeps a byo-yomi period that is not used up, and loses those that are', () => {
    const control = { system: 'byo-yomi', main: 10_000, period: 20_000, periods: 3 } as const;
    expect(clockAfter(control, 29, 19)).toEqual({ main: 0, period: 20_000, count: 3 });
    expect(runClock(control, startClock(control), 35_000)).toEqual({ main: 0, period: 15_000, count: 2 });
    expect(clockAfter(control, 55)).toEqual({ main: 0, period: 20_000, count: 1 });
  });

  it('renews a Canadian period once its moves are made', () => {
    const control = { system: 'canadian', main: 10_000, period: 60_000, stones: 3 } as const;
    expect(clockAfter(control, 4)).toEqual({ main: 6000, period: 60_000, count: 3 });
    expect(clockAfter(control, 15, 20)).toEqual({ main: 0, period: 35_000, count: 1 });
    expect(clockAfter(control, 15, 20, 30)).toEqual({ main: 0, period: 60_000, count: 3 });
  });

  it.each([
    { system: 'absolute', main: 0 },
    { system: 'absolute', main: MAX_DURATION + 1 },
    { system: 'fischer', main: 60_000, increment: -1 },
    { system: 'bronstein', main: Number.NaN, delay: 5000 },
    { system: 'byo-yomi', main: 0, period: 5000, periods: 0 },
    { system: 'canadian', main: 0, period: 5000, stones: 1.5 },
    { system: 'hourglass' },
  ])('refuses %o', (control) => {
    expect(isValidControl(control as TimeControl)).toBe(false);
  });

  it('loses time one for one, never goes below zero, and does not care how often it is read', () => {
    const time = fc.integer({ min: 1000, max: 30_000 });
    const count = fc.integer({ min: 1, max: 5 });
    const controls = fc.oneof(
      fc.record({ system: fc.constant('absolute'), main: time }),
      fc.record({ system: fc.constant('fischer'), main: time, increment: time }),
      fc.record({ system: fc.constant('bronstein'), main: time, delay: time }),
      fc.record({ system: fc.constant('byo-yomi'), main: time, period: time, periods: count }),
      fc.record({ system: fc.constant('canadian'), main: time, period: time, stones: count }),
    );
    fc.assert(
      fc.property(controls, fc.nat(60_000), fc.nat(60_000), (control, first, second) => {
        const start = startClock(control);
        const clock = runClock(control, start, first + second);
        expect(isValidControl(control)).toBe(true);
        expect(runClock(control, runClock(control, start, first), second)).toEqual(clock);
        expect(timeToFlag(control, clock)).toBe(Math.max(0, timeToFlag(control, start) - first - second));
        expect(Math.min(clock.main, clock.period, clock.count)).toBeGreaterThanOrEqual(0);
      }),
      { numRuns: 1000 },
    );
  });
});
