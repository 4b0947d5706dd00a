import { expect, it } from 'vitest';
import { rankInputs } from './rank-inputs.ts';

it.each([
  [5, [1, 0, 0, 0]],
  [20, [0, 0.5, 0.5, 0]],
  [0, [1.5, -0.5, 0, 0]],
  [40, [0, 0, -0.5, 1.5]],
])('blends rank %i from its anchors', (rank, inputs) => {
  expect([...rankInputs(rank)]).toEqual(inputs);
});
