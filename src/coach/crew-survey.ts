// A look at every move, before the lead has proposed one.
import { canAim } from '../rules/frisbee.ts';
import { allPoints, type Move } from '../rules/point.ts';
import { legalPoints, type Position } from '../rules/position.ts';
import type { Scales } from './crew-scales.ts';

/** The moves that are weighed, times the points of the board: all of them up to 9x9, and 18 on 19x19. */
const MOST_WORK = 82 * 81;
/** How many unlikely moves stand for the rest of them. */
const SAMPLES = 5;

/** Called between pieces of work. Resolves to whether the answer is still wanted. */
export type Breather = () => Promise<boolean>;

/** Weighs every move or aim, and returns them. None if the answer is no longer wanted. */
export async function survey(position: Position, scales: Scales, breathe: Breather): Promise<Move[]> {
  const { size, cells } = position.board;
  const landings = likeliestFirst(position, scales);
  const room = position.terms.captureGo ? landings.length : Math.floor(MOST_WORK / cells.length);
  const unlikely = landings.slice(room);
  const samples = unlikely.filter((_, index) => index % Math.ceil(unlikely.length / SAMPLES) === 0);
  for (const move of [...landings.slice(0, room), ...samples]) {
    if (!(await breathe())) return [];
    scales.weighLanding(move);
  }
  // An unlikely move mostly loses what any move would that leaves the urgent place alone.
  const usual = samples.reduce<number>((sum, move) => sum + scales.weighLanding(move), 0) / samples.length;
  for (const move of unlikely) scales.assume(move, usual);
  return [...allPoints(size).filter((point) => canAim(position, point)), 'pass'];
}

/** The pass, and then the legal points in the order in which a player would think of them. */
function likeliestFirst(position: Position, { chances }: Scales): Move[] {
  const legal = new Set<Move>(legalPoints(position));
  return [...new Set<Move>(['pass', ...[...chances.keys()].filter((move) => legal.has(move)), ...legal])];
}
