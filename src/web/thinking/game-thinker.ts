import { describeBot } from '../../bots/descriptions.ts';
import { BOT_SECONDS } from '../../host/pacing.ts';
import type { AdviceRequest, MoveRequest } from '../../host/ports.ts';
import type { GameRecord } from '../../rules/record.ts';
import type { Ask, Question } from '../../thinking/questions.ts';
import type { Needs } from '../../thinking/shortcoming.ts';
import { engineShortcoming } from './shortcoming.ts';
import { workerThinker } from './worker-thinker.ts';

/** In seconds. Someone is waiting to play. */
const PATIENCE = 60;

export interface GameThinker {
  readonly ask: Ask;
  /** Rejects the open questions. */
  close(): void;
}

/**
 * The bots, the referee and the hints of one game. A crew's survey of the board is long, so it has a worker of
 * its own and never holds up a proposal or a reply. Neither worker starts before it is asked something.
 */
export function gameThinker(seed = 0, onCrash?: () => void): GameThinker {
  const options = { settings: { seed, seconds: BOT_SECONDS }, patience: PATIENCE, onCrash };
  const [main, surveyor] = [workerThinker(options), workerThinker(options)];
  return {
    async ask(question, request, signal) {
      const needs = needsOf(question, request);
      const found = needs && (await main.ask('shortcoming', needs));
      if (found) engineShortcoming.value = found;
      const isSurvey = question === 'advise' && !(request as AdviceRequest).proposal;
      return (isSurvey ? surveyor : main).ask(question, request, signal);
    },
    close() {
      for (const thinker of [main, surveyor]) thinker.close(new Error('The game was closed'));
    },
  };
}

/** For the questions whose answers would be weaker, unnoticed, if the engine lacked something. */
function needsOf(question: Question, request: unknown): Needs | null {
  if (question === 'hint') return { size: (request as GameRecord).terms.size, network: true };
  if (question !== 'choose') return null;
  const { bot, record } = request as MoveRequest;
  const kind = describeBot(bot)?.kind;
  return { size: record.terms.size, network: kind === 'network', imitator: kind === 'ranked' };
}
