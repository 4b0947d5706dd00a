import { stepsTo } from '../geometry.ts';
import { boardOf, type Rule } from '../rule.ts';

/** Takes an open stretch of a side, on the third or fourth line. */
export const side: Rule = (scene, { vertex, line, crossLine }) => {
  if (line < 3 || line > 4 || crossLine <= 4) return [];
  const room = Math.min(stepsTo(scene, vertex, scene.side), stepsTo(scene, vertex, scene.enemy));
  return room >= 3 ? [`${boardOf(scene)}:line-${line}`] : [];
};
