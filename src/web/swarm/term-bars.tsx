import type { VNode } from 'preact';
import type { Terms, ValuedMove } from '../../bots/go81/go81.ts';
import { formatMove, type Size } from '../../rules/point.ts';
import { SWARM } from './words.ts';

const TERMS = Object.keys(SWARM.terms) as (keyof Terms)[];

/** A row for each move and a bar for each term, all on one scale. A term that counts against a move grows from the right. */
export function TermBars({
  size,
  moves,
  rankOf,
}: {
  size: Size;
  moves: readonly ValuedMove[];
  rankOf(move: ValuedMove): number;
}): VNode {
  const longest = Math.max(1, ...moves.flatMap(({ terms }) => TERMS.map((term) => Math.abs(terms[term]))));
  return (
    <table class="term-bars">
      <thead>
        <tr>
          <th scope="col">{SWARM.move}</th>
          {TERMS.map((term) => (
            <th key={term} scope="col">
              {SWARM.terms[term]}
            </th>
          ))}
          <th scope="col">{SWARM.sum}</th>
        </tr>
      </thead>
      <tbody>
        {moves.map((move) => (
          <tr key={move.point}>
            <th scope="row">
              {rankOf(move)}. {formatMove(size, move.point)}
            </th>
            {TERMS.map((term) => (
              <td key={term}>
                <span
                  class={move.terms[term] < 0 ? 'bar against' : 'bar'}
                  style={{ '--share': Math.abs(move.terms[term]) / longest }}
                />
                <span class="figure">{figure(move.terms[term])}</span>
              </td>
            ))}
            <td class="total">{figure(move.value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function figure(value: number): string {
  return Math.abs(value) < 0.05 ? '0' : value.toFixed(1).replace('-', '−');
}
