import { weakChainNear } from '../geometry.ts';
import { type Rule, stepOf, stonesIn, urgencyOf } from '../rule.ts';

/** Helps own stones that are short of liberties, or that may live or die. */
export const defend: Rule = (scene, spot) => {
  const { vertex, friends, liberties, isCaught } = spot;
  if (isCaught) return [];
  const cases: string[] = [];
  const alive = friends.filter(({ health }) => health !== 'dead');
  const catchable = alive.filter((chain) => chain.liberties === 2 && chain.isCatchable);
  if (catchable.length > 0) cases.push(`escape:${stonesIn(catchable)}`);
  const fewest = Math.min(...alive.map((chain) => chain.liberties));
  if (fewest > 1 && fewest < 4 && liberties > fewest) cases.push(`${fewest}-to-${liberties}-liberties`);
  const weak = weakChainNear(scene, vertex, scene.side);
  if (weak) cases.push(`stake:${stepOf(weak.stake, [0, 6, 12, 20])}`, ...urgencyOf(scene, spot));
  return cases;
};
