import type { Rule } from '../rule.ts';

/** Touches the opponent's stones, the more gladly the fewer liberties they have. */
export const reduceLiberties: Rule = (_scene, { enemies }) =>
  enemies
    .filter(({ liberties }) => liberties > 2)
    .map(({ liberties, health }) => `${liberties}-liberties:${health}`);
