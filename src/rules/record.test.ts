import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyFrisbeeGame } from './games.fixtures.ts';
import { history } from './position.ts';
import { recordOf } from './record.ts';

it('gives the same record whichever earlier positions were recorded first', () => {
  fc.assert(
    fc.property(anyFrisbeeGame(), fc.array(fc.boolean(), { maxLength: 61 }), (end, skipped) => {
      const whole = recordOf(structuredClone(end));
      for (const position of history(end))
        if (!skipped[position.moveNumber])
          expect(recordOf(position).turns).toEqual(whole.turns.slice(0, position.moveNumber));
      expect(recordOf(end)).toEqual(whole);
    }),
    { numRuns: 40 },
  );
});
