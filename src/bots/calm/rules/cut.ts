import { isCrosscut } from '../geometry.ts';
import type { Rule } from '../rule.ts';

/** Parts two enemy chains that meet at a corner. This is the move that starts fights. */
export const cut: Rule = (scene, { vertex, enemies, prey, isCaught }) => {
  if (prey.length > 0 || !isCrosscut(scene, vertex, scene.side)) return [];
  if (isCaught) return ['caught'];
  return [enemies.some(({ health }) => health === 'weak') ? 'weak' : 'safe'];
};
