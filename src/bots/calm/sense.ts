import { Cell, SIDE_STEPS, type Vertex } from '../../engine/grid.ts';
import { isPlayableAt } from '../../engine/light-playout.ts';
import type { Chain, Scene } from './scene.ts';
import type { Spot } from './spot.ts';

/** A point that one side holds this firmly needs no more stones. */
const SETTLED = 0.6;
const HOPELESS = -0.75;

/** Whether a move is one that no level plays of its own accord, whatever the rules add up to. */
export function isSenseless(scene: Scene, spot: Spot): boolean {
  return [fillsEye, throwsStonesAway, straysToTheEdge, isHopeless, isIdle].some((test) => test(scene, spot));
}

function fillsEye({ board }: Scene, { vertex, friends }: Spot): boolean {
  const isWalledIn = SIDE_STEPS.every((step) =>
    [board.toPlay, Cell.Edge].includes(board.cells[vertex + step]),
  );
  return !isPlayableAt(board, vertex) || (isWalledIn && friends.length === 1);
}

function throwsStonesAway(_scene: Scene, { isCaught, prey }: Spot): boolean {
  return isCaught && prey.length === 0;
}

/** On the first line in the opening, with no fight there to answer. */
function straysToTheEdge(scene: Scene, { line, friends, enemies }: Spot): boolean {
  if (line > 1 || scene.phase !== 'opening') return false;
  const isInFight = ({ liberties, health }: Chain): boolean => liberties <= 3 && health !== 'dead';
  return !friends.some(({ liberties }) => liberties <= 2) && !enemies.some(isInFight);
}

/** A stone that would be dead as it lands. */
function isHopeless(scene: Scene, { vertex, friends, prey }: Spot): boolean {
  const isAlone = friends.every(isDead) && prey.length === 0;
  return isAlone && scene.phase !== 'opening' && scene.prospects.hold[vertex] < HOPELESS;
}

function isDead({ health }: Chain): boolean {
  return health === 'dead';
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

/** Whether a move only takes a neutral point: it makes no territory, spoils none, and saves no stones. */
export function isFiller(scene: Scene, { vertex, friends, enemies }: Spot): boolean {
  const { living, side, enemy } = scene;
  const touches = (at: Vertex, cell: Cell): boolean => SIDE_STEPS.some((step) => living[at + step] === cell);
  const isNeutral = (at: Vertex): boolean => touches(at, side) && touches(at, enemy);
  const isSettled = ({ health, liberties }: Chain): boolean => health === 'safe' && liberties > 2;
  const room = [...SIDE_STEPS].map((step) => vertex + step).filter((next) => living[next] === Cell.Empty);
  return isNeutral(vertex) && room.every(isNeutral) && [...friends, ...enemies].every(isSettled);
}
