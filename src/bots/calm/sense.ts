import { Cell, SIDE_STEPS } from '../../engine/grid.ts';
import { isPlayableAt } from '../../engine/light-playout.ts';
import { hasCompany } from './geometry.ts';
import type { Scene } from './scene.ts';
import type { Spot } from './spot.ts';

/** A point that one side holds this firmly needs no more stones. */
const SETTLED = 0.6;

/** Whether a move is one that no level plays of its own accord, whatever the rules add up to. */
export function isSenseless(scene: Scene, spot: Spot): boolean {
  return (
    fillsEye(scene, spot) || throwsStonesAway(spot) || straysToTheEdge(scene, spot) || isIdle(scene, spot)
  );
}

function fillsEye({ board }: Scene, { vertex, friends }: Spot): boolean {
  const isWalledIn = SIDE_STEPS.every((step) =>
    [board.toPlay, Cell.Edge].includes(board.cells[vertex + step]),
  );
  return !isPlayableAt(board, vertex) || (isWalledIn && friends.length === 1);
}

function throwsStonesAway({ isCaught, prey }: Spot): boolean {
  return isCaught && prey.length === 0;
}

function straysToTheEdge(scene: Scene, { vertex, line }: Spot): boolean {
  return line === 1 && scene.phase === 'opening' && !hasCompany(scene, vertex);
}

/** Inside a closed territory, its own or the opponent's, with nothing there to settle. */
function isIdle(scene: Scene, { vertex, friends, enemies }: Spot): boolean {
  const owner = scene.territory[vertex];
  if (owner === Cell.Empty) return false;
  const hold = scene.prospects.hold[vertex];
  if (owner === scene.enemy) return hold < -SETTLED;
  const isInDanger = [...friends, ...enemies.flatMap((chain) => scene.neighborsOf(chain))].some(
    ({ health, isCatchable, liberties }) => health === 'weak' || isCatchable || liberties === 1,
  );
  return hold > SETTLED && !isInDanger;
}
