import { Scalar } from './inputs.ts';

/** In steps above 30 kyu: 25, 15 and 5 kyu, and 6 dan. There is one for each `Scalar`. */
const ANCHORS = [5, 15, 25, 35];
const SPACING = 10;

/**
 * What the imitator is told of the player, in the place of the figures of the game: the rank as a blend of the two
 * anchors around it. Beyond the outer anchors the blend goes on in a straight line.
 */
export function rankInputs(rank: number): Float32Array<ArrayBuffer> {
  const steps = (rank - ANCHORS[0]) / SPACING;
  const lower = Math.max(0, Math.min(ANCHORS.length - 2, Math.floor(steps)));
  const inputs = new Float32Array(Scalar.Count);
  inputs[lower] = lower + 1 - steps;
  inputs[lower + 1] = steps - lower;
  return inputs;
}
