import { describe, expect, it } from 'vitest';
import { frisbeeFor, landings } from '../../rules/frisbee.ts';
import { square } from '../../rules/point.ts';
import { force, startPosition, termsFor } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import { loadDice, loadPosition } from '../board/load.ts';
import { Random } from '../random.ts';
import { NetworkEvaluator } from './evaluator.ts';
import { loadNetwork } from './load.ts';

const network = unwrap(await loadNetwork());
const MOVES = 30;

/** In a game of the network's own first ideas: what a move is expected to gain, in its own eyes. */
function gainPerMove(lines, eps) {
  const size = square(lines);
  const evaluator = new NetworkEvaluator(network, size, new Random(1));
  const judge = (position) => evaluator.evaluate(loadPosition(position), 7.5, loadDice(position));
  const gain = { margin: 0, winRate: 0 };
  let position = startPosition(termsFor(size, { frisbee: frisbeeFor(eps) }));
  for (let move = 0; move < MOVES; move++) {
    const { margin, winRate, priors } = judge(position);
    const chances = Array.from(loadPosition(position).vertices, (vertex) => priors[vertex]);
    const aim = chances.indexOf(Math.max(...chances));
    for (const { point, miss, odds } of landings(position, aim)) {
      const after = judge(unwrap(force(position, miss ? 'pass' : point)));
      gain.margin += (odds * (-after.margin - margin)) / MOVES;
      gain.winRate += (odds * (1 - after.winRate - winRate)) / MOVES;
    }
    position = unwrap(force(position, aim));
  }
  return gain;
}

// Rounding the weights shifts every point's ownership the same way, unless the last layers are fitted again.
describe('the network as a judge', () => {
  it.each([
    [9, 0, 1.5, 0.06],
    [19, 0, 4, 0.15],
    [9, 0.125, 3.5, 0.02],
  ])(
    'favours neither the player to move nor the other, on %i lines with eps %s',
    (lines, eps, points, chance) => {
      const { margin, winRate } = gainPerMove(lines, eps);
      expect(Math.abs(margin)).toBeLessThan(points);
      expect(Math.abs(winRate)).toBeLessThan(chance);
    },
  );

  it('looks at a position from many sides, but with dice from one', () => {
    const opinionsAt = (eps) => {
      const evaluator = new NetworkEvaluator(network, square(9), new Random(1));
      const position = unwrap(force(startPosition(termsFor(square(9), { frisbee: frisbeeFor(eps) })), 21));
      const judge = () => evaluator.evaluate(loadPosition(position), 7.5, loadDice(position)).margin;
      return new Set(Array.from({ length: 12 }, judge)).size;
    };
    expect(opinionsAt(0)).toBeGreaterThan(3);
    expect(opinionsAt(0.125)).toBe(1);
  });
});
