import fc from 'fast-check';
import { epsOf, FRISBEE_ENDINGS, throwDisc } from './frisbee.ts';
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

export const anyFrisbee = fc.record(
  {
    eps: fc.record(
      { black: fc.constantFrom(0, 0.1, 0.25), white: fc.constantFrom(1 / 7, 0.125, 0.25) },
      { noNullPrototype: true },
    ),
    ending: fc.constantFrom(...FRISBEE_ENDINGS),
    turnLimit: fc.nat(60),
  },
  { requiredKeys: ['eps', 'ending'], noNullPrototype: true },
);

/** Random games of Frisbee Go, with hopeless aims among them. */
export function anyFrisbeeGame() {
  const throws = fc.array(fc.tuple(fc.nat(13), fc.noBias(fc.nat(999))), { maxLength: 60, size: 'max' });
  const terms = fc.record({
    rules: fc.constantFrom(...RULES_NAMES),
    frisbee: anyFrisbee,
    captureGo: fc.boolean(),
  });
  return fc
    .tuple(terms, throws)
    .map(([terms, throws]) =>
      throws.reduce(
        (at, [aim, roll]) =>
          aim < 12 && epsOf(at) > 0 ? throwDisc(at, aim, roll / 1000) : gameOf(at, [roll]),
        startPosition(termsFor({ width: 4, height: 3 }, terms)),
      ),
    );
}
