import { boardOf, type Rule, stepOf, urgencyOf } from '../rule.ts';

const SWINGS = [0, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 11];

/** Plays where the map of influence swings the most. */
export const influence: Rule = (scene, spot) => [
  `${boardOf(scene)}:${stepOf(spot.swing, SWINGS)}`,
  ...urgencyOf(scene, spot),
];
