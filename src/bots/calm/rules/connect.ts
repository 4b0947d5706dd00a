import { emptyBeside, isCrosscut, isOpenToEnemy } from '../geometry.ts';
import type { Rule } from '../rule.ts';

/** Joins chains where the opponent could come between them, or guards such a point from beside it. */
export const connect: Rule = (scene, { vertex, friends, isCaught }) => {
  if (isCaught) return [];
  const isCuttingPoint = (at: number): boolean =>
    isCrosscut(scene, at, scene.enemy) && isOpenToEnemy(scene, at);
  const joined = friends.filter(({ health }) => health !== 'dead');
  if (joined.length < 2) return emptyBeside(scene, vertex).some(isCuttingPoint) ? ['guard'] : [];
  if (!isOpenToEnemy(scene, vertex)) return ['needless'];
  const health = joined.some((chain) => chain.health === 'weak') ? 'weak' : 'safe';
  if (!isCuttingPoint(vertex)) return [`gap:${health}`];
  return [`cut:${health}`, `cut:${Math.min(4, ...joined.map(({ liberties }) => liberties))}-liberties`];
};
