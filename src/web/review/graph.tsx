import type { VNode } from 'preact';
import { describeLead } from '../../coach/review/story.ts';
import type { Desk } from './desk.ts';
import { REVIEW } from './words.ts';

/** The graph is at least this many points high each way, so that noise does not look like drama. */
const LEAST_RANGE = 15;

/** Black's share is dark and grows from the bottom. An unseen slider lies over it, for fingers and keys. */
export function Graph({ desk }: { desk: Desk }): VNode {
  const { explorer, line, analysis, appraisal } = desk;
  const leads = analysis.review.value.appraisals.map(({ lead }) => lead);
  const last = line.turns.length;
  const moves = Math.min(last, explorer.step.value.moves);
  const range = 1.1 * Math.max(LEAST_RANGE, ...leads.map(Math.abs));
  const x = (made: number): number => (100 * made) / last;
  const y = (lead: number): number => 50 - (50 * lead) / range;
  const reached = x(Math.max(0, leads.length - 1));
  const curve = leads.map((lead, made) => `L${x(made)} ${y(lead)}`).join('');
  return (
    <div class="graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {!desk.game.position.terms.captureGo && (
          <>
            <rect class="white" width={reached} height="100" />
            <path class="black" d={`M0 100${curve}L${reached} 100Z`} />
            <path class="even" d="M0 50H100" />
          </>
        )}
        <path class="here" d={`M${x(moves)} 0V100`} />
      </svg>
      {desk.remarks.value.map(({ kind, after }) => (
        <i
          key={`${kind} ${after}`}
          class={kind}
          style={{ left: `${x(after)}%`, top: `${y(leads[after])}%` }}
        />
      ))}
      <input
        type="range"
        min={0}
        max={last}
        value={moves}
        aria-label={REVIEW.graph}
        aria-valuetext={[REVIEW.move(moves), appraisal && describeLead(appraisal.lead)]
          .filter(Boolean)
          .join(', ')}
        onInput={({ currentTarget }) => explorer.toMove(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
