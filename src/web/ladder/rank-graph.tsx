import type { VNode } from 'preact';
import { ladderText } from '../../messages/ladder.ts';
import { rankInWords } from '../../messages/ranks.ts';
import { MAX_RANK } from '../../ratings/ranks.ts';
import { type Strength, stepsOf } from '../../ratings/rating.ts';

const FRAME = { left: 44, right: 316, top: 8, bottom: 92 };
const RANKS_BETWEEN_LINES = 5;

/** A line for the rank after each of two or more games, in a band for its doubt. */
export function RankGraph({ strengths }: { strengths: readonly Strength[] }): VNode {
  const [low, middle, high] = [-1, 0, 1].map((side) =>
    strengths.map(({ rating, deviation }) =>
      Math.max(0, Math.min(MAX_RANK, stepsOf(rating + side * deviation))),
    ),
  );
  const lowest = Math.floor(low.reduce((a, b) => Math.min(a, b)) / RANKS_BETWEEN_LINES);
  const highest = Math.floor(high.reduce((a, b) => Math.max(a, b)) / RANKS_BETWEEN_LINES) + 1;
  const x = (game: number): number =>
    FRAME.left + ((FRAME.right - FRAME.left) * game) / (strengths.length - 1);
  const y = (steps: number): number =>
    FRAME.bottom - ((FRAME.bottom - FRAME.top) * (steps / RANKS_BETWEEN_LINES - lowest)) / (highest - lowest);
  const pointsOf = (curve: readonly number[]): string[] =>
    curve.map((steps, game) => `${x(game)},${y(steps)}`);
  const [first, latest] = [middle[0], middle[middle.length - 1]].map((steps) =>
    rankInWords(Math.floor(steps)),
  );
  const lines = Array.from(
    { length: highest - lowest + 1 },
    (_, line) => (lowest + line) * RANKS_BETWEEN_LINES,
  );
  return (
    <svg
      class="rank-graph"
      viewBox="0 0 320 100"
      role="img"
      aria-label={ladderText('graph', { first, latest })}
    >
      {lines
        .filter((rank) => rank <= MAX_RANK)
        .map((rank) => (
          <g key={rank}>
            <path d={`M${FRAME.left} ${y(rank)}H${FRAME.right}`} />
            <text x={FRAME.left - 5} y={y(rank)}>
              {rankInWords(rank)}
            </text>
          </g>
        ))}
      <polygon points={[...pointsOf(high), ...pointsOf(low).reverse()].join(' ')} />
      <polyline points={pointsOf(middle).join(' ')} />
    </svg>
  );
}
