import { expose, proxy } from 'comlink';
import type { BotSettings } from '../../bots/bot.ts';
import { suggestMove } from '../../coach/suggest.ts';
import { localMinds } from '../../host/local-minds.ts';
import { showCapture } from '../../referee/show-capture.ts';
import { positionOf } from '../../rules/record.ts';
import type { Questions } from './worker-minds.ts';

function thinkerWith(settings: BotSettings): Questions {
  return proxy({
    ...localMinds(settings),
    showCapture: async (record, group) => showCapture(positionOf(record), group),
    suggest: (record) => suggestMove(positionOf(record)),
  } satisfies Questions);
}

expose(thinkerWith);
