import { expect, it } from 'vitest';
import { clockFace, formatTime } from './clock.ts';

it('shows 0:00 only once the time is gone', () => {
  expect([0, 1, 59_001, 3_600_000].map(formatTime)).toEqual(['0:00', '0:01', '1:00', '1:00:00']);
});

it('tells the end of the main time from the end of the last period, to the eye and to the ear', () => {
  const control = { system: 'byo-yomi', main: 60_000, period: 20_000, periods: 1 } as const;
  expect(clockFace(control, { main: 4000, period: 20_000, count: 1 })).toMatchObject({
    spoken: '0:04 of main time, then 1×20 s',
    overtime: false,
    urgent: false,
  });
  expect(clockFace(control, { main: 0, period: 4000, count: 1 })).toMatchObject({
    spoken: '0:04 of overtime, last period',
    overtime: true,
    urgent: true,
  });
});
