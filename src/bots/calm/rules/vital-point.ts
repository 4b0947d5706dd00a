import { vitalPoint as centreOfEyeSpace } from '../../../engine/nakade.ts';
import { weakChainNear } from '../geometry.ts';
import { type Rule, stepOf } from '../rule.ts';

/** Goes for the kill: the middle of a small eye space, or the point on which a weak group's fate hangs. */
export const vitalPoint: Rule = (scene, { vertex, enemies }) => {
  const weak = weakChainNear(scene, vertex);
  if (!weak || weak.isOwn) return [];
  const cases = [
    `stake:${stepOf(weak.stake, [0, 6, 12, 20])}`,
    `urgency:${stepOf(scene.prospects.urgency[vertex], [-1, 0, 2, 4, 6, 9, 13])}`,
  ];
  if (enemies.length > 0 && centreOfEyeSpace(scene.board, vertex, scene.enemy) === vertex)
    cases.push('eye-space');
  return cases;
};
