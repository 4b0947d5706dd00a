import type { RuleName } from './levels.ts';
import type { Opinion } from './opinion.ts';
import type { CalmReason } from './reasons.ts';

const RIVALS = 8;

/** The rule that lifted a move the furthest above the moves that it beat. `ranked` is best first. */
export function explain(chosen: Opinion, ranked: readonly Opinion[]): CalmReason {
  const rivals = ranked.filter((opinion) => opinion !== chosen).slice(0, RIVALS);
  const usual = (name: RuleName): number =>
    rivals.reduce((sum, { votes }) => sum + (votes.get(name) ?? 0) / rivals.length, 0);
  let best = { reason: 'shape' as CalmReason, lead: Number.NEGATIVE_INFINITY };
  for (const [name, vote] of chosen.votes) {
    // Caution speaks against other moves, never for this one.
    if (name === 'caution' || vote <= 0) continue;
    const lead = vote - usual(name);
    if (lead > best.lead) best = { reason: name, lead };
  }
  return best.reason;
}
