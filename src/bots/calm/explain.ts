import type { RuleName } from './levels.ts';
import type { Opinion } from './opinion.ts';
import type { CalmReason } from './reasons.ts';

const RIVALS = 6;
/** A vote below this is too faint to count as a rule's wish. */
const FAINT = 0.2;
/** Habits lift nearly every move that is played, and say little of what it is for. */
const HABITS: readonly RuleName[] = ['shape', 'answer', 'line', 'reduce-liberties'];
/** A habit is the reason only if no purpose did this share as much for the move. */
const PURPOSE_SHARE = 0.4;

/** The rule that lifted the first of these moves the furthest above the next best. */
export function explain([chosen, ...others]: readonly Opinion[]): CalmReason {
  const rivals = others.slice(0, RIVALS);
  const usual = (name: RuleName): number =>
    rivals.reduce((sum, { votes }) => sum + (votes.get(name) ?? 0) / rivals.length, 0);
  let reason: CalmReason = 'shape';
  let best = Number.NEGATIVE_INFINITY;
  for (const [name, vote] of chosen.votes) {
    // Caution speaks against other moves, never for this one.
    if (name === 'caution' || vote < FAINT || (name === 'line' && chosen.spot.line < 3)) continue;
    const lift = (vote - usual(name)) * (HABITS.includes(name) ? PURPOSE_SHARE : 1);
    if (lift > best) [reason, best] = [name, lift];
  }
  return reason;
}
