import type { Bot, BotSettings } from '../bot.ts';
import { withPassingPolicy } from '../passing.ts';
import type { CalmRule } from './custom.ts';
import { CALM_IDS, type CalmId, isCalmId, LEVELS } from './levels.ts';
import { CalmPlayer } from './player.ts';

export interface CalmBotOptions extends BotSettings {
  /** The level whose rules and manners the bot starts from. */
  readonly level: CalmId;
  readonly rules?: readonly CalmRule[];
}

/** A calm bot that also weighs rules of the caller's own. Make one for each game. */
export function createCalmBot({ level, rules = [], ...settings }: CalmBotOptions): Bot {
  if (!isCalmId(level))
    throw new RangeError(`There is no level "${level}"; choose from ${CALM_IDS.join(', ')}`);
  return withPassingPolicy(new CalmPlayer({ ...LEVELS[level], extraRules: rules }, settings), settings.now);
}
