import { stepsTo } from '../geometry.ts';
import { boardOf, type Rule } from '../rule.ts';

/** Takes a corner that nobody has played in, on the third or fourth lines. */
export const corner: Rule = (scene, { vertex, line, crossLine }) => {
  if (line < 3 || crossLine > 4) return [];
  const room = Math.min(stepsTo(scene, vertex, scene.side), stepsTo(scene, vertex, scene.enemy));
  return room >= (scene.isLarge ? 5 : 3) ? [`${boardOf(scene)}:${line}-${crossLine}`] : [];
};
