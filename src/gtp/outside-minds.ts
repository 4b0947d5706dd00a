import type { Bot } from '../bots/bot.ts';
import type { Minds } from '../host/ports.ts';
import { positionOf } from '../rules/record.ts';
import { RULE_SETS } from '../rules/rule-set.ts';

/** The same minds, with outside engines seated under their names. */
export function withEngines(minds: Minds, engines: ReadonlyMap<string, Bot>): Minds {
  return {
    ...minds,
    choose(request) {
      const { bot, record, timeLeft } = request;
      const captureDead = !RULE_SETS[record.terms.rules].liftsDeadStones;
      return engines.get(bot)?.choose(positionOf(record), { timeLeft, captureDead }) ?? minds.choose(request);
    },
  };
}
