// Frisbee Go: what each landing is worth, on a scale where the wanted one is 1 and a miss is 0.
import { DRIFTS, driftedTo, epsOf, valuedAims } from '../../rules/frisbee.ts';
import type { Move, Point } from '../../rules/point.ts';
import type { Choice } from '../bot.ts';
import { explain } from './explain.ts';
import type { Decision, Opinion } from './opinion.ts';
import type { Scene } from './scene.ts';
import { fillsEye, throwsStonesAway } from './sense.ts';
import { type Spot, spotAt } from './spot.ts';

/** A landing that scores this far from the wanted one is worth 1/e of it. One that scores more was turned down. */
const SCORE_SCALE = 2.5;
/** What a landing costs: in an eye, for each stone that it throws away, and if that loses at Capture Go. */
const HARM = { eye: 0.5, stone: 0.1, game: 2 };

/**
 * The aim with the best expected value over its five landings, of those that may land on a move of `ranked`.
 * Null if every such aim is to be avoided.
 */
export function aimFor(
  scene: Scene,
  wanted: Decision,
  ranked: readonly Opinion[],
  avoid: readonly Move[],
): Choice | null {
  const { position, board } = scene;
  const worths = new Map(
    ranked.map(({ point, score }) => [
      point,
      Math.exp(-Math.abs(score - wanted.opinion.score) / SCORE_SCALE),
    ]),
  );
  const worthOf = (point: Point): number =>
    worths.get(point) ?? -harmOf(scene, spotAt(scene, board.vertices[point]));
  const drifts = DRIFTS.filter((drift) => drift !== 'none' || 4 * epsOf(position) < 1);
  for (const { aim } of valuedAims(position, worthOf, 0)) {
    const landings = drifts.map((drift) => driftedTo(board.size, aim, drift));
    const hoped = ranked.findIndex(({ point }) => landings.includes(point));
    if (hoped < 0 || avoid.includes(aim)) continue;
    const reason = landings.includes(wanted.opinion.point)
      ? wanted.reason
      : explain(scene, ranked[hoped], ranked);
    return { move: aim, reason };
  }
  return null;
}

function harmOf(scene: Scene, spot: Spot): number {
  if (throwsStonesAway(scene, spot))
    return scene.position.terms.captureGo ? HARM.game : HARM.stone * spot.size;
  return fillsEye(scene, spot) ? HARM.eye : 0;
}
