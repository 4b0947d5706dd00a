import { wrap } from 'comlink';
import type { BotSettings } from '../../bots/bot.ts';
import type { Suggestion } from '../../coach/suggest.ts';
import type { Minds } from '../../host/ports.ts';
import type { DeadGroup } from '../../rules/findings.ts';
import type { Turn } from '../../rules/position.ts';
import type { GameRecord } from '../../rules/record.ts';

/** What the worker can be asked. */
export interface Questions extends Minds {
  showCapture(record: GameRecord, group: DeadGroup): Promise<Turn[]>;
  suggest(record: GameRecord): Promise<Suggestion>;
}

export interface Thinker extends Questions {
  close(): void;
}

/**
 * A browser may end a worker without a word, so one that is silent for a minute is taken for dead. The minute is
 * counted in ticks, since a device that has slept through it gives only one.
 */
const PATIENCE = { ticks: 12, tick: 5000 };

interface Running {
  readonly worker: Worker;
  readonly thinker: Promise<Questions>;
  /** The questions that it still owes an answer. */
  readonly waiting: Set<(cause: unknown) => void>;
}

/** Bots and the referee in a Web Worker. If it fails, its questions are rejected and the next gets a new one. */
export function workerMinds(settings: BotSettings, onCrash = (): void => {}): Thinker {
  let running: Running | null = null;

  function start(): Running {
    const worker = new Worker(new URL('./minds.worker.ts', import.meta.url), { type: 'module' });
    const thinker = wrap<(settings: BotSettings) => Questions>(worker)(settings) as Promise<Questions>;
    const started = { worker, thinker, waiting: new Set<(cause: unknown) => void>() };
    worker.addEventListener('error', ({ message }) =>
      crash(started, new Error(message ?? 'The worker did not load')),
    );
    return started;
  }

  function stop(failed: Running, cause: unknown): void {
    if (running === failed) running = null;
    failed.worker.terminate();
    for (const reject of failed.waiting) reject(cause);
  }

  function crash(failed: Running, cause: unknown): void {
    if (running === failed) onCrash();
    stop(failed, cause);
  }

  async function ask<T>(question: (thinker: Questions) => Promise<T>): Promise<T> {
    running ??= start();
    const asked = running;
    let ticks = 0;
    const watchdog = setInterval(() => {
      if (++ticks === PATIENCE.ticks) crash(asked, new Error('The worker does not answer'));
    }, PATIENCE.tick);
    return new Promise<T>((resolve, reject) => {
      asked.waiting.add(reject);
      asked.thinker
        .then(question)
        .then(resolve, (cause) => crash(asked, cause))
        .finally(() => asked.waiting.delete(reject));
    }).finally(() => clearInterval(watchdog));
  }

  return {
    choose: (request) => ask((thinker) => thinker.choose(request)),
    examine: (record) => ask((thinker) => thinker.examine(record)),
    decidedFor: (record) => ask((thinker) => thinker.decidedFor(record)),
    playOut: (record) => ask((thinker) => thinker.playOut(record)),
    advise: (request) => ask((thinker) => thinker.advise(request)),
    appraiseVeto: (request) => ask((thinker) => thinker.appraiseVeto(request)),
    suggest: (record) => ask((thinker) => thinker.suggest(record)),
    showCapture: (record, group) => ask((thinker) => thinker.showCapture(record, group)),
    close() {
      if (running) stop(running, new Error('The game was closed'));
    },
  };
}
