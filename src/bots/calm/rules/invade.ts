import { stepsTo } from '../geometry.ts';
import { boardOf, type Rule } from '../rule.ts';

/** Plays inside the opponent's area, out of touch with its own stones. */
export const invade: Rule = (scene, { vertex, line }) => {
  if (scene.influence.lean(vertex) > -0.4 || stepsTo(scene, vertex, scene.side) < 3) return [];
  return [`${boardOf(scene)}:line-${Math.min(line, 4)}:${scene.phase}`];
};
