import { stepsTo } from '../geometry.ts';
import { boardOf, type Rule } from '../rule.ts';

/** Plays where there is room, by how far the nearest stones of each side are. */
export const openArea: Rule = (scene, { vertex }) => {
  const own = stepsTo(scene, vertex, scene.side);
  const enemy = stepsTo(scene, vertex, scene.enemy);
  return Math.min(own, enemy) < 2 ? [] : [`${boardOf(scene)}:own-${own}:enemy-${enemy}`];
};
