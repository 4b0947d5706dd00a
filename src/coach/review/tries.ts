// A learner looks for a better move than the one that was played.
import type { Analysis } from '../../engine/search/analysis.ts';
import { Prover } from '../../engine/solver/prover.ts';
import { marginFor } from '../../rules/appraisal.ts';
import type { Move } from '../../rules/point.ts';
import { force, type Position } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import { type Charge, chargeOf } from '../flaw.ts';
import type { Mistake } from './findings.ts';
import { captureGoCharge, outcomeOf, playAfter } from './mistakes.ts';

/** A `good` try is about as good as the best move, and a `fair` one wins back at least half of the loss. */
export type TryVerdict = { readonly kind: 'good' } | ({ readonly kind: 'fair' | 'wrong' } & Charge);

/** A good try may lose this share of what the mistake did, within these bounds in points. */
const TOLERANCE = { share: 0.2, least: 1.5, most: 3 };

export function judgeTry(
  position: Position,
  { better, loss }: Pick<Mistake, 'better' | 'loss'>,
  tried: Move,
  analysis: Analysis,
): TryVerdict {
  if (tried === better) return { kind: 'good' };
  if (loss === null) {
    const charge = captureGoCharge(position, unwrap(force(position, tried)));
    return charge ? { kind: 'wrong', ...charge } : { kind: 'good' };
  }
  const [best, outcome] = [better, tried].map((move) => outcomeOf(position, move, analysis));
  const shortfall = marginFor(position.toPlay, best) - marginFor(position.toPlay, outcome);
  if (shortfall <= Math.min(TOLERANCE.most, Math.max(TOLERANCE.least, TOLERANCE.share * loss)))
    return { kind: 'good' };
  const outlook = { better: best.ownership, worse: outcome.ownership };
  return {
    kind: shortfall <= loss / 2 ? 'fair' : 'wrong',
    ...chargeOf(
      { position, move: tried, better, outlook, expected: playAfter(outcome) },
      new Prover(analysis),
    ),
  };
}
