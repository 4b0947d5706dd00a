import fc from 'fast-check';
import { gameOf } from './position.fixtures.ts';
import { startPosition, termsFor } from './position.ts';
import { RULES_NAMES } from './rule-set.ts';

/** Random legal games on boards so small that captures, kos and cycles are common. */
export function anyGame(rules = fc.constantFrom(...RULES_NAMES)) {
  const lines = fc.integer({ min: 2, max: 5 });
  const komi = fc.integer({ min: -20, max: 20 }).map((halves) => halves / 2);
  const picks = fc.array(fc.nat(1000), { maxLength: 80, size: 'max' });
  return fc
    .record({ width: lines, height: lines, rules, komi, picks })
    .map(({ width, height, picks, ...terms }) =>
      gameOf(startPosition(termsFor({ width, height }, terms)), picks),
    );
}
