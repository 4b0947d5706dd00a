// `skipstone/bots`
import type { Bot, BotSettings } from '../bots/bot.ts';
import { createBot as create } from '../bots/create.ts';
import { freshSeed } from '../bots/fresh-seed.ts';
import { BOT_IDS, type BotId, isBotId } from '../bots/ids.ts';

export type { Bot, Choice, TimeLeft, TurnOptions } from '../bots/bot.ts';
export { createCalmBot } from '../bots/calm/create.ts';
export type { CalmMove, CalmRule } from '../bots/calm/custom.ts';
export { BOT_IDS, type BotId };

export type BotOptions = Partial<Pick<BotSettings, 'seed' | 'seconds' | 'playouts' | 'mayResign'>>;

/** A bot remembers its game, so make one for each. Without a `seed` its luck is new each time. */
export function createBot(id: BotId, { seed = freshSeed(), ...options }: BotOptions = {}): Bot {
  if (!isBotId(id)) throw new RangeError(`There is no bot named "${id}". They are ${BOT_IDS.join(', ')}.`);
  return create(id, { seed, ...options });
}
