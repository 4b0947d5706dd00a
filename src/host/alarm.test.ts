import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { Alarm } from './alarm.ts';
import { FakeTime } from './host.fixtures.ts';

function alarmOn(isSteady) {
  const time = Object.assign(new FakeTime(), { isSteady });
  const rings = [];
  return { time, rings, alarm: new Alarm(time, () => rings.push(time.now())) };
}

const steps = fc.array(fc.record({ after: fc.option(fc.nat(50)), wait: fc.nat(40) }), { maxLength: 20 });

it.each([true, false])('rings at each deadline that stands, and at no other time (steady: %s)', (isSteady) =>
  fc.assert(
    fc.asyncProperty(steps, async (all) => {
      const { time, rings, alarm } = alarmOn(isSteady);
      const expected = [];
      for (const { after, wait } of all) {
        alarm.set(after === null ? null : time.now() + after);
        if (after !== null && after <= wait) expected.push(time.now() + after);
        expect(time.timers.size).toBe(after === null ? 0 : 1);
        await time.pass(wait);
      }
      expect(rings).toEqual(expected);
    }),
  ),
);

it('keeps one timer for a deadline that is put off, unless timers can fall behind', () => {
  const timersSet = [true, false].map((isSteady) => {
    const { time, alarm } = alarmOn(isSteady);
    const after = vi.spyOn(time, 'after');
    for (const deadline of [100, 200, 200, 150]) alarm.set(deadline);
    return after.mock.calls.length;
  });
  expect(timersSet).toEqual([1, 4]);
});
