import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import type { Minds, MoveRequest } from '../../host/ports.ts';
import { MINUTE } from '../../rules/clock.ts';
import { BOT_SECONDS, type Question } from './questions.ts';

const MAX_THREADS = 4;

/** In seconds. However many games wait, a bot gets this much. */
const LEAST_THOUGHT = 0.1;

/** In milliseconds. A reply that comes sooner hides the player's own move and its captures. */
const QUICKEST_REPLY = 500;

/** A bot with fewer seconds than this to spare answers as soon as it can. */
const HURRY_SECONDS = 10;

export interface Pool {
  readonly minds: Minds;
  close(): Promise<void>;
}

/** Bots and the referee on worker threads, with one core left for the games. Idle threads end. */
export function startPool(): Pool {
  const maxThreads = Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1));
  const filename = new URL('./minds.worker.js', import.meta.url).href;
  const pool = new Piscina({ filename, minThreads: 0, maxThreads, idleTimeout: MINUTE });

  function asking<Method extends keyof Minds>(method: Method) {
    return (request: Question<Method>['request']) => pool.run({ method, request } satisfies Question<Method>);
  }

  /** When games queue up, each gets less thought, so that all are still answered soon. */
  function rationed(request: MoveRequest): MoveRequest {
    const share = Math.max(LEAST_THOUGHT, (BOT_SECONDS * maxThreads) / (pool.queueSize + 1));
    if (share >= BOT_SECONDS || (request.timeLeft?.limit ?? HURRY_SECONDS) < HURRY_SECONDS) return request;
    return { ...request, timeLeft: { main: 0, perMove: share, limit: HURRY_SECONDS } };
  }

  const minds: Minds = {
    async choose(request) {
      const inHurry = (request.timeLeft?.limit ?? HURRY_SECONDS) < HURRY_SECONDS;
      const pause = sleep(inHurry ? 0 : QUICKEST_REPLY, null, { ref: false });
      const [choice] = await Promise.all([asking('choose')(rationed(request)), pause]);
      return choice;
    },
    examine: asking('examine'),
    decidedFor: asking('decidedFor'),
    playOut: asking('playOut'),
    advise: asking('advise'),
    appraiseVeto: asking('appraiseVeto'),
  };
  return { minds, close: () => pool.destroy() };
}
