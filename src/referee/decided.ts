import { sideOf, signOf } from '../engine/board/grid.ts';
import { areaKomi } from '../engine/board/komi.ts';
import { loadBoard } from '../engine/board/load.ts';
import { type Futures, meanHold } from '../engine/futures.ts';
import type { Analysis } from '../engine/search/analysis.ts';
import { finish, type Steps } from '../engine/steps.ts';
import { safeAreas } from '../engine/tactics/benson.ts';
import { type Color, opponent } from '../rules/color.ts';
import { count } from '../rules/count.ts';
import { discsInPlay, loseTurn } from '../rules/frisbee.ts';
import type { Point } from '../rules/point.ts';
import { type Position, withTurn } from '../rules/position.ts';
import { examining, inspect } from './examine.ts';
import { SEED } from './futures.ts';
import { neutralAreas } from './neutral-areas.ts';

/** The work of the search. A short one is enough if what it finds is so many times above or below the bar. */
const WORK = { short: 800, full: 3000 };
const PLAIN_FACTOR = 8;
/**
 * The game is not decided if the search wins this often for the trailing player. Playouts defend carelessly,
 * and the network is unsure of a close count, so a settled board is allowed that much; a real way in shows
 * as more than half. With dice, a slim chance is a real one, since any answer to a threat may miss, and
 * the network rates it too low against a player who keeps trying.
 */
const REAL_CHANCE = { settled: 0.3, unsettled: 0.08, withDice: 0.001 };
/** The evaluator must agree this firmly with the fate of every stone for a board to be settled. */
const FIRM = 0.5;

/**
 * The player who has won even with the opponent to move, or null when there is any doubt. The leader must
 * be ahead with every open point given to the opponent, and a search for the opponent must find no way
 * to overturn that. The answer depends on the position alone.
 */
export function* deciding(position: Position, analysis: Analysis): Steps<Color | null> {
  const { dead, open, toPlayOut } = yield* examining(position, analysis);
  const counted = count(position, dead);
  const { winner, margin } = counted;
  const { unfinished, dame } = neutralAreas(position.board, counted, open);
  // Points that a ko can take from one side and give to the other count twice.
  const inKo = toPlayOut ? 2 * new Set([...toPlayOut, ...counted.seki, ...open]).size : 0;
  const atStake = unfinished.length + inKo + (counted.method === 'area' ? dame.length : 0);
  if (!winner || Math.abs(margin) <= atStake) return null;
  // Under territory counting, the lead by area is good only to half a point.
  if (leadForGood(position, winner) > (counted.method === 'area' ? 0 : 0.5)) return winner;

  const { futures } = yield* inspect(position.board, analysis);
  const isSettled = open.length === 0 && isEveryFateFirm(position, dead, futures);
  const bar = REAL_CHANCE[discsInPlay(position) ? 'withDice' : isSettled ? 'settled' : 'unsettled'];
  // A turn that is lost, not passed, leaves the discs in play.
  const lastChance = loseTurn(withTurn(position, winner));
  const { winRate: atFirst } = yield* analysis.search(lastChance, { work: WORK.short, seed: SEED });
  if (atFirst * PLAIN_FACTOR < bar) return winner;
  if (atFirst > bar * PLAIN_FACTOR) return null;
  const { winRate } = yield* analysis.search(lastChance, { work: WORK.full, seed: SEED });
  return winRate < bar ? winner : null;
}

/** `deciding`, in one go. */
export function decidedFor(position: Position, analysis: Analysis): Color | null {
  return finish(deciding(position, analysis));
}

/** The lead of a player who passes for ever, and so throws no disc, if all that is not provably theirs is lost. */
function leadForGood(position: Position, color: Color): number {
  const side = sideOf(color);
  const kept = safeAreas(loadBoard(position.board)).filter((owner) => owner === side).length;
  return 2 * kept - position.board.cells.length - signOf(side) * areaKomi(position);
}

function isEveryFateFirm({ board }: Position, dead: readonly Point[], futures: Futures): boolean {
  return board.cells.every(
    (color, point) =>
      !color || meanHold(futures, [point], dead.includes(point) ? opponent(color) : color) > FIRM,
  );
}
