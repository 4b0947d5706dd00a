import { isCrosscut, isOpenToEnemy, touches } from '../geometry.ts';
import type { Rule } from '../rule.ts';

/** Connects where the last move threatens to cut or to push through. */
export const answerPeep: Rule = (scene, { vertex, friends, isCaught }) => {
  const isPeeped = friends.length >= 2 && touches(vertex, scene.board.lastMove);
  if (!isPeeped || isCaught || !isOpenToEnemy(scene, vertex)) return [];
  return [isCrosscut(scene, vertex, scene.enemy) ? 'cut' : 'push'];
};
