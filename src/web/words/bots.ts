import { type BotId, isBotId } from '../../bots/ids.ts';
import type { Player } from '../../table/setup.ts';

interface BotWords {
  readonly name: string;
  readonly rank: string;
  readonly about: string;
}

export const BOTS: Readonly<Record<string, BotWords>> = {
  'calm-1': {
    name: 'Pebble',
    rank: 'Level 1',
    about: 'Builds quiet walls, and now and then leaves you a stone to take.',
  },
  'calm-2': {
    name: 'Duckling',
    rank: 'Level 2',
    about: 'Follows you around and is happy with a modest share.',
  },
  'calm-3': { name: 'Frog', rank: 'Level 3', about: 'Looks after its stones and closes its borders.' },
  'calm-4': { name: 'Turtle', rank: 'Level 4', about: 'Makes good shape and wants its half of the board.' },
  'calm-5': { name: 'Otter', rank: 'Level 5', about: 'Pokes at your weak spots.' },
  'calm-6': { name: 'Owl', rank: 'Level 6', about: 'Thinks ahead before it moves.' },
  random: { name: 'Dice', rank: 'Random', about: 'Plays anywhere at all.' },
  go81: {
    name: 'Go81',
    rank: 'Classic',
    about: 'A program of 2004 that sends two ant battles ahead, and answers at once.',
  },
  swarm: {
    name: 'Swarm',
    rank: 'Strong',
    about: 'Many ants try the game out and follow the scent of the wins.',
  },
  search: {
    name: 'Fox',
    rank: 'Strongest',
    about: 'Reads thousands of games ahead for each move, and shows no mercy.',
  },
};

export function botPlayer(bot: BotId): Player {
  return { name: BOTS[bot].name, bot };
}

export function rankOf({ bot }: Player): string | null {
  return bot !== undefined && isBotId(bot) ? BOTS[bot].rank : null;
}

/** Null for a code that this version does not know. */
export function reasonInWords(_code: string): string | null {
  return null;
}
