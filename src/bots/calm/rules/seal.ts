import { type Rule, stepOf } from '../rule.ts';

const SHELTER = [0.3, 0.6, 1, 1.5, 2, 3, 4, 6, 9];

/** Closes the gap, or claims the edge, that keeps the opponent out of the most own territory. */
export const seal: Rule = ({ influence }, { vertex, enemies, isCaught }) => {
  const shelter = isCaught ? 0 : influence.shelter(vertex);
  if (shelter < SHELTER[0]) return [];
  return [`${enemies.length > 0 ? 'block' : 'fence'}:${stepOf(shelter, SHELTER)}`];
};
