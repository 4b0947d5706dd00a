import { type Rule, stonesIn } from '../rule.ts';

/** Takes stones, the more eagerly the more there are and the less dead they already look. */
export const capture: Rule = (_scene, { prey, size, liberties }) => {
  if (prey.length === 0) return [];
  if (size === 1 && liberties === 1) return ['ko'];
  const state = prey.every(({ health }) => health === 'dead') ? 'dead' : 'alive';
  return [
    `${state}:${stonesIn(prey)}`,
    prey.every(({ isCatchable }) => isCatchable) ? 'trapped' : 'could-run',
  ];
};
