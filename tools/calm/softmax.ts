import type { Random } from '../../src/engine/random.ts';
import type { Example } from './examples.ts';

const PASSES = 4;
const RATE = 0.12;
/** Pulls every weight toward zero, as if it were drawn from a normal distribution of this variance. */
const PRIOR_VARIANCE = 0.5;

/**
 * Moves the weights that are free toward those under which the played moves are likeliest, when a move's
 * chance goes with e to its score.
 */
export function improve(
  weights: Float64Array,
  isFree: readonly boolean[],
  examples: readonly Example[],
  random: Random,
): void {
  const cases = weights.length;
  const squares = new Float64Array(cases).fill(1);
  const slopes = new Float64Array(cases);
  const sightings = countSightings(examples, cases);
  for (let step = 0; step < PASSES * examples.length; step++) {
    const example = random.pick(examples);
    chancesOf(example, weights).forEach((chance, move) => {
      const slope = Number(move === example.played) - chance;
      for (let at = example.ends[move - 1] ?? 0; at < example.ends[move]; at++)
        slopes[example.cases[at]] += slope;
    });
    // AdaGrad, which lets rare cases learn as fast as common ones.
    for (const found of example.cases) {
      if (slopes[found] === 0 || !isFree[found]) continue;
      const slope = slopes[found] - weights[found] / (PRIOR_VARIANCE * sightings[found]);
      squares[found] += slope * slope;
      weights[found] += (RATE * slope) / Math.sqrt(squares[found]);
      slopes[found] = 0;
    }
  }
}

/** How often the best-scoring move is the one played, and the mean log of the played move's chance. */
export function assess(
  examples: readonly Example[],
  weights: Float64Array,
): { same: number; logChance: number } {
  let same = 0;
  let logChance = 0;
  for (const example of examples) {
    const chances = chancesOf(example, weights);
    same += Number(chances.indexOf(Math.max(...chances)) === example.played);
    logChance += Math.log(chances[example.played]);
  }
  return { same: same / examples.length, logChance: logChance / examples.length };
}

function chancesOf({ cases, ends }: Example, weights: Float64Array): number[] {
  const odds: number[] = [];
  let total = 0;
  let at = 0;
  for (const end of ends) {
    let score = 0;
    for (; at < end; at++) score += weights[cases[at]];
    odds.push(Math.exp(score));
    total += Math.exp(score);
  }
  return odds.map((odd) => odd / total);
}

/** In how many examples each case turns up. */
function countSightings(examples: readonly Example[], cases: number): Int32Array {
  const sightings = new Int32Array(cases);
  for (const example of examples) for (const found of new Set(example.cases)) sightings[found]++;
  return sightings;
}
