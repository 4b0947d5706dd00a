import { wrap } from 'comlink';
import type { Appraisal } from '../../coach/appraisal.ts';
import type { Finding } from '../../coach/review/findings.ts';
import type { Line } from '../../coach/review/line.ts';
import type { SwarmWatch } from '../../coach/swarm-watch.ts';
import type { GameRecord } from '../../rules/record.ts';

export interface Analyst {
  beginReview(line: Line): Promise<void>;
  /** The last has a progress of 1. Findings are fetched one by one, so that other questions get a turn. */
  nextFinding(): Promise<Finding>;
  appraise(record: GameRecord): Promise<Appraisal>;
  watchSwarm(record: GameRecord, seed: number): Promise<SwarmWatch>;
}

/** A worker that is silent for so many seconds is taken for dead. They are counted, as a sleeping device skips them. */
const PATIENCE = 120;

interface Running {
  readonly worker: Worker;
  readonly analyst: Analyst;
  /** How to reject each question that it still owes an answer. */
  readonly waiting: Set<(cause: unknown) => void>;
}

/** The engine in a Web Worker, which starts with the first question. After a failure the next starts a new one. */
export class AnalystWorker {
  private running: Running | null = null;

  /** Rejects if the worker fails. After `close` it never settles. */
  ask<T>(question: (analyst: Analyst) => Promise<T>): Promise<T> {
    this.running ??= this.start();
    const { running } = this;
    let waited = 0;
    const watchdog = setInterval(() => {
      if (++waited < PATIENCE) return;
      clearInterval(watchdog);
      this.fail(running, new Error('The worker does not answer'));
    }, 1000);
    return new Promise<T>((resolve, reject) => {
      running.waiting.add(reject);
      question(running.analyst)
        .then(resolve, (cause) => this.fail(running, cause))
        .finally(() => running.waiting.delete(reject));
    }).finally(() => clearInterval(watchdog));
  }

  close(): void {
    this.running?.worker.terminate();
    this.running = null;
  }

  private start(): Running {
    const worker = new Worker(new URL('./analyst.worker.ts', import.meta.url), { type: 'module' });
    const running: Running = { worker, analyst: wrap<Analyst>(worker), waiting: new Set() };
    worker.addEventListener('error', (cause) => this.fail(running, cause));
    return running;
  }

  private fail(running: Running, cause: unknown): void {
    if (this.running !== running) return;
    this.close();
    for (const reject of running.waiting) reject(cause);
  }
}
