import { type Rule, stepOf, stonesIn } from '../rule.ts';

const HOLDS = [-1, -0.85, -0.7, -0.5, -0.25, 0, 0.25, 0.5, 0.7, 0.85];

/** Keeps its liberties, and wastes no stones on dead groups or on points that are settled already. */
export const caution: Rule = (scene, spot) => {
  const { vertex, friends, liberties, isCaught } = spot;
  const cases = [
    `${liberties}-liberties`,
    `hold:${stepOf(scene.prospects.hold[vertex], HOLDS)}:${scene.phase}`,
  ];
  if (isCaught) cases.push(`${liberties === 1 ? 'self-atari' : 'ladder'}:${stonesIn([spot])}`);
  if (friends.length > 0 && friends.every(({ health }) => health === 'dead')) cases.push('joins-dead');
  return cases;
};
