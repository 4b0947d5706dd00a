import { hasCompany } from '../geometry.ts';
import { boardOf, type Rule } from '../rule.ts';

/** Keeps off the first two lines until late, most of all with a stone that stands alone. */
export const line: Rule = (scene, spot) => {
  const place = `${boardOf(scene)}:${Math.min(spot.line, 5)}`;
  const cases = [`${place}:${scene.phase}`];
  if (!hasCompany(scene, spot.vertex)) cases.push(`${place}:alone`);
  if (spot.crossLine <= 3) cases.push(`${spot.line}-${spot.crossLine}-point`);
  return cases;
};
