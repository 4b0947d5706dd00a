import { linesOf, type Offset, ring } from '../geometry.ts';
import type { Rule } from '../rule.ts';

const REACHES = Object.entries({ short: ring(2, 1), long: ring(3, 1) });

/** Slides into the opponent's area along the first or second line, from an own stone one line higher. */
export const monkeyJump: Rule = (scene, { vertex, line, friends }) => {
  if (line > 2 || friends.length > 0 || scene.influence.lean(vertex) > -0.2) return [];
  const isBase = ([across, down]: Offset): boolean => {
    const base = scene.offset(vertex, across, down);
    return scene.living[base] === scene.side && linesOf(scene, base).line === line + 1;
  };
  return REACHES.filter(([, offsets]) => offsets.some(isBase)).map(([name]) => `${name}:line-${line}`);
};
