import type { VNode } from 'preact';
import { listOf } from '../../messages/joining.ts';
import { describeMargin } from '../../messages/remarks.ts';
import { reviewText } from '../../messages/review.ts';
import type { ReviewedGame } from './reviewed-game.ts';

/** The graph is at least this many points high each way, so that noise does not look like drama. */
const LEAST_RANGE = 15;

/** Black's share is dark and grows from the bottom. An unseen slider lies over it, for fingers and keys. */
export function Graph({ reviewed }: { reviewed: ReviewedGame }): VNode {
  const { explorer, line, analysis, appraisal } = reviewed;
  const margins = analysis.review.value.appraisals.map(({ margin }) => margin);
  const last = line.turns.length;
  const moves = Math.min(last, explorer.step.value.moves);
  const range = 1.1 * Math.max(LEAST_RANGE, ...margins.map(Math.abs));
  const x = (made: number): number => (100 * made) / last;
  const y = (margin: number): number => 50 - (50 * margin) / range;
  const reached = x(Math.max(0, margins.length - 1));
  const curve = margins.map((margin, made) => `L${x(made)} ${y(margin)}`).join('');
  return (
    <div class="graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {!reviewed.game.position.terms.captureGo && (
          <>
            <rect class="white" width={reached} height="100" />
            <path class="black" d={`M0 100${curve}L${reached} 100Z`} />
            <path class="even" d="M0 50H100" />
          </>
        )}
        <path class="here" d={`M${x(moves)} 0V100`} />
      </svg>
      {reviewed.remarks.value.map(({ kind, after }) => (
        <i
          key={`${kind} ${after}`}
          class={kind}
          style={{ left: `${x(after)}%`, top: `${y(margins[after])}%` }}
        />
      ))}
      <input
        type="range"
        min={0}
        max={last}
        value={moves}
        aria-label={reviewText('graph')}
        aria-valuetext={listOf(
          [reviewText('move', { number: moves }), appraisal && describeMargin(appraisal.margin)],
          'commas',
        )}
        onInput={({ currentTarget }) => {
          reviewed.study();
          explorer.toMove(currentTarget.valueAsNumber);
        }}
      />
    </div>
  );
}
