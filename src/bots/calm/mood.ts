// What varies a calm bot's games. No mood makes it overlook a danger.
import type { Random } from '../../engine/random.ts';
import { stepsTo } from './geometry.ts';
import type { ByRule, Level } from './levels.ts';
import type { Scene } from './scene.ts';
import type { Spot } from './spot.ts';

export interface Mood {
  /** Added to the level's own likings. */
  readonly likes: ByRule;
  /** Among moves that score within this of each other, the choice is left to chance. */
  readonly whim: number;
  /** Whether it looks for a place to begin another area. */
  readonly isRestless: boolean;
}

export const SETTLED: Mood = { likes: {}, whim: 0.5, isRestless: false };

/** Following the opponent builds one long wall. */
const ROAMING: ByRule = { corner: 2, side: 2, 'open-area': 1, seal: -1, 'reduce-liberties': -0.5 };
const FIRST_MOVES = { stones: 4, whim: 2 };
/** A new area begins so many steps from the bot's stones and from the opponent's, on this line or higher, and nearer to the opponent. */
const ELSEWHERE = { own: 5, enemy: 2, line: 3 };
/** What such a move gains then. It takes an urgent one to outweigh it. */
const WANDERLUST = 7;

export function moodIn(scene: Scene, { restlessness }: Level, random: Random): Mood {
  if (scene.phase !== 'opening') return SETTLED;
  const whim = scene.position.stoneCount < FIRST_MOVES.stones ? FIRST_MOVES.whim : SETTLED.whim;
  if (scene.isLarge) return { likes: ROAMING, whim, isRestless: false };
  const isUnhurried = scene.chains.every(({ isOwn, liberties }) => liberties > (isOwn ? 2 : 1));
  const isRestless = isUnhurried && scene.position.stoneCount > 1 && random.fraction() < restlessness;
  return { likes: isRestless ? ROAMING : {}, whim, isRestless };
}

/** What a mood adds to the score of a move, beyond its likings. */
export function fancyOf({ whim, isRestless }: Mood, scene: Scene, spot: Spot, random: Random): number {
  return whim * random.fraction() + (isRestless && isElsewhere(scene, spot) ? WANDERLUST : 0);
}

function isElsewhere(scene: Scene, { vertex, line }: Spot): boolean {
  const [own, enemy] = [scene.side, scene.enemy].map((side) => stepsTo(scene, vertex, side));
  return line >= ELSEWHERE.line && own >= ELSEWHERE.own && enemy >= ELSEWHERE.enemy && enemy < own;
}
