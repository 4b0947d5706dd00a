import { type Rule, stepOf, urgencyOf } from '../rule.ts';

const SHELTER = [0.3, 0.6, 1, 2, 3, 5, 8];

/** Closes the gap, or claims the edge, that keeps the opponent out of the most own territory. */
export const seal: Rule = (scene, spot) => {
  const shelter = spot.isCaught ? 0 : scene.influence.shelter(spot.vertex);
  if (shelter < SHELTER[0]) return [];
  const how = spot.enemies.length > 0 ? 'block' : 'fence';
  return [`${how}:${stepOf(shelter, SHELTER)}`, ...urgencyOf(scene, spot)];
};
