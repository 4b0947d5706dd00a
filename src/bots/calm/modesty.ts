import type { Modesty } from './levels.ts';
import type { Scene } from './scene.ts';
import type { Spot } from './spot.ts';

/** A point that leans to the player by more than this is well inside its own sphere. */
const SPHERE = 0.3;
/** What each point of influence that a move wins adds to its greed, and the most points that count. */
const GAIN = { perPoint: 0.03, mostPoints: 8 };
/** Contentment sets in over this last part of the board before the share is reached. */
const NEARLY_THERE = 0.15;
/** With this many points hanging on its weak stones, giving way would be a blunder. */
const WORRIED = 10;
/** Closing the last gap in front of this much territory is not greedy, wherever the gap lies. */
const HOME_AT_RISK = 3;
/** The restraint of a modest level that is not content at all. */
const ALWAYS = 1;

/**
 * What a move loses for asking too much. Once a level has its share of the board safe, it keeps to its own
 * sphere. What the opponent has, komi and prisoners play no part.
 */
export function restraintOn(
  { influence, home, worry }: Scene,
  spot: Spot,
  { share, restraint }: Modesty,
): number {
  if (
    spot.friends.length > 0 &&
    influence.shutsOut(spot.vertex) &&
    influence.shelter(spot.vertex) > HOME_AT_RISK
  )
    return 0;
  const contentment = clamp(1 + (home - share) / NEARLY_THERE) * clamp(1 - worry / WORRIED);
  const trespass = Math.max(0, SPHERE - influence.lean(spot.vertex));
  const greed = trespass + GAIN.perPoint * Math.min(spot.swing, GAIN.mostPoints);
  return greed * (ALWAYS + restraint * contentment);
}

function clamp(amount: number): number {
  return Math.max(0, Math.min(1, amount));
}
