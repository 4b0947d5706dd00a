import { type Rule, stonesIn } from '../rule.ts';

/** Leaves stones with one liberty, best of all when they cannot get away. */
export const atari: Rule = (scene, { vertex, enemies, isCaught }) => {
  const targets = enemies.filter(({ liberties }) => liberties === 2);
  if (targets.length === 0) return [];
  if (targets.every(({ health }) => health === 'dead')) return ['dead'];
  const catches = targets.some(({ stone }) => scene.ladders.catches(scene.board, stone, vertex));
  const cases = [`${catches ? 'catches' : 'chases'}:${stonesIn(targets)}`];
  if (targets.length > 1 && !isCaught) cases.push('double');
  const isInTrouble = ({ liberties }: { liberties: number }): boolean => liberties === 2;
  if (catches && targets.some((target) => scene.neighborsOf(target).some(isInTrouble)))
    cases.push('wins-race');
  return cases;
};
