import { Random } from '../engine/random.ts';
import type { BotSettings } from './bot.ts';
import { openMoves } from './open-moves.ts';
import type { Player } from './passing.ts';

/** Plays any move that is not plainly pointless. It is the zero of every scale of strength. */
export function randomPlayer({ seed }: BotSettings): Player {
  const random = new Random(seed);
  return {
    propose(position, { only: points = openMoves(position) }) {
      return { move: points.length > 0 ? random.pick(points) : 'pass' };
    },
  };
}
