import { Search } from '../engine/search/search.ts';
import { type Color, opponent } from '../rules/color.ts';
import { count } from '../rules/count.ts';
import { type Position, withTurn } from '../rules/position.ts';
import { examine } from './examine.ts';
import { refereeRandom } from './futures.ts';

export function decidedFor(position: Position): Color | null {
  const { dead } = examine(position);
  const { winner, margin, neutral } = count(position, dead);
  if (!winner || Math.abs(margin) <= neutral.length) return null;
  const search = new Search(refereeRandom(), { nodes: 100_000 });
  search.start(withTurn(position, opponent(winner)));
  search.run(3000);
  return search.winRate < 0.1 ? winner : null;
}
