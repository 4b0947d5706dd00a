import { boardOf, type Rule, stepOf } from '../rule.ts';

const SWINGS = [0, 0.25, 0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 13];

/** Plays where the map of influence swings the most. */
export const influence: Rule = (scene, { vertex }) => [
  `${boardOf(scene)}:${stepOf(scene.influence.swing(vertex), SWINGS)}`,
];
