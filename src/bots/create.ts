import type { Bot, BotSettings } from './bot.ts';
import { LEVELS } from './calm/levels.ts';
import { CalmStrategy } from './calm/strategy.ts';
import { withCaptureGo } from './capture-go.ts';
import { describeBot } from './descriptions.ts';
import { go81Strategy } from './go81/go81.ts';
import { type BotId, isBotOfKind } from './ids.ts';
import { withPassingPolicy } from './passing.ts';
import { PlayoutStrategy } from './playouts.ts';
import { randomStrategy } from './random.ts';
import type { RankedId } from './ranked/birds.ts';
import { RankedStrategy } from './ranked/strategy.ts';
import { SearchStrategy } from './search.ts';
import type { Strategy } from './strategy.ts';
import { swarmStrategy } from './swarm.ts';

const STRATEGIES: Readonly<Record<Exclude<BotId, RankedId>, (settings: BotSettings) => Strategy>> = {
  random: randomStrategy,
  'calm-1': (settings) => new CalmStrategy(LEVELS['calm-1'], settings),
  'calm-2': (settings) => new CalmStrategy(LEVELS['calm-2'], settings),
  'calm-3': (settings) => new CalmStrategy(LEVELS['calm-3'], settings),
  'calm-4': (settings) => new CalmStrategy(LEVELS['calm-4'], settings),
  'calm-5': (settings) => new CalmStrategy(LEVELS['calm-5'], settings),
  'calm-6': (settings) => new CalmStrategy(LEVELS['calm-6'], settings),
  go81: (settings) => withCaptureGo(go81Strategy(settings)),
  swarm: (settings) => withCaptureGo(swarmStrategy(settings)),
  playouts: (settings) => withCaptureGo(new PlayoutStrategy(settings)),
  search: (settings) => withCaptureGo(new SearchStrategy(settings)),
};

/** A bot remembers its last search and draws on one seeded stream, so make one for each game. */
export function createBot(id: BotId, settings: BotSettings): Bot {
  const strategy = isBotOfKind(id, 'ranked')
    ? new RankedStrategy(describeBot(id).rank, settings)
    : STRATEGIES[id](settings);
  return withPassingPolicy(strategy, settings);
}
