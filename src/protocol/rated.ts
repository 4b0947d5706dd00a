import { RATED_LINES } from '../ratings/ranks.ts';
import type { Terms } from '../rules/position.ts';
import { defaultKomi } from '../rules/rule-set.ts';

export const MAX_RATED_HANDICAP = 9;

export type UnusualTerm = 'size' | 'capture-go' | 'handicap' | 'komi';

/** The first of these terms that a rated game cannot have, or null. */
export function unusualTerm({ size, rules, komi, handicap, captureGo }: Terms): UnusualTerm | null {
  if (size.width !== size.height || !RATED_LINES.includes(size.width)) return 'size';
  if (captureGo) return 'capture-go';
  if (handicap > MAX_RATED_HANDICAP) return 'handicap';
  return komi === defaultKomi(rules, handicap) ? null : 'komi';
}
