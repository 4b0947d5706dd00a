import type { Random } from '../../engine/random.ts';
import type { Point } from '../../rules/point.ts';
import type { Position } from '../../rules/position.ts';
import { hasCompany, linesApart } from './geometry.ts';
import { LEVELS } from './levels.ts';
import { type Opinion, opinionOf } from './opinion.ts';
import type { CalmReason } from './reasons.ts';
import { Scene } from './scene.ts';
import { isFiller } from './sense.ts';
import { type Spot, spotAt } from './spot.ts';

const RIVALS = 6;
/** A vote below this is too faint to count as a rule's wish. */
const FAINT = 0.2;
/** Habits lift nearly every move that is played, and say little of what it is for. */
const HABITS = ['shape', 'answer', 'line', 'reduce-liberties'];
/** A habit is the reason only if no purpose did this share as much for the move. */
const PURPOSE_SHARE = 0.4;
/** Modesty is the reason if the rules alone liked another move this much better. */
const HELD_BACK = 4;
/** An answer is at most this many lines from the move that it answers. */
const NEAR = 2;

/** The rule that lifted a move the furthest above its rivals in `ranked`: a `CalmReason`, or an extra rule's name. */
export function explain(scene: Scene, chosen: Opinion, ranked: readonly Opinion[]): string {
  if (isFiller(scene, chosen.spot)) return 'tidy';
  const rivals = ranked.filter((opinion) => opinion !== chosen).slice(0, RIVALS);
  const usual = (name: string): number =>
    rivals.reduce((sum, { votes }) => sum + (votes.get(name) ?? 0) / rivals.length, 0);
  let reason = 'shape';
  let best = Number.NEGATIVE_INFINITY;
  for (const [name, vote] of chosen.votes) {
    if (vote < FAINT || !speaksFor(scene, chosen.spot, name)) continue;
    const lift = (vote - usual(name)) * (HABITS.includes(name) ? PURPOSE_SHARE : 1);
    if (lift > best) [reason, best] = [name, lift];
  }
  if (reason === 'seal') return kindOfWall(scene, chosen.spot);
  const unrestrained = ({ score, restraint }: Opinion): number => score + restraint;
  const isHeldBack = ranked.some(
    (opinion) => opinion.restraint > 0 && unrestrained(opinion) > unrestrained(chosen) + HELD_BACK,
  );
  return isHeldBack && HABITS.includes(reason) ? 'modest' : reason;
}

/** The same for a legal point that another kind of bot has chosen among `rivals`, likeliest first. */
export function reasonFor(
  position: Position,
  point: Point,
  rivals: readonly Point[],
  random: Random,
): string {
  const scene = new Scene(position, random);
  const opinions = [point, ...rivals.filter((rival) => rival !== point).slice(0, RIVALS)].map((seen) =>
    opinionOf(scene, spotAt(scene, scene.board.vertices[seen]), LEVELS['calm-6']),
  );
  return explain(scene, opinions[0], opinions);
}

/** Whether the words for a rule would be true of this move. Caution only ever speaks against other moves. */
function speaksFor(scene: Scene, { vertex, line }: Spot, name: string): boolean {
  if (name === 'line') return line >= 3 && !hasCompany(scene, vertex);
  if (name === 'answer')
    return scene.board.passes === 0 && linesApart(vertex, scene.board.lastMove)[0] <= NEAR;
  return name !== 'caution';
}

function kindOfWall({ influence, phase }: Scene, { vertex, line, enemies }: Spot): CalmReason {
  if (influence.shutsOut(vertex) && (phase !== 'opening' || line === 1)) return 'seal';
  return enemies.length > 0 ? 'block' : 'fence';
}
