interface Running<Api> {
  readonly worker: Worker;
  readonly api: Promise<Api>;
  /** How to reject each question that it still owes an answer. */
  readonly waiting: Set<(cause: unknown) => void>;
}

interface Plan<Api> {
  spawn(): Worker;
  connect(worker: Worker): Api | Promise<Api>;
  /**
   * A browser may end a worker without a word, so one that owes an answer for this many seconds is taken for dead.
   * They are counted one by one, since a device that has slept through them gives a single tick.
   */
  readonly patience: number;
  onCrash?(): void;
}

/** A Web Worker that starts with the first question. If it fails, its questions are rejected and the next gets a new one. */
export class WatchedWorker<Api> {
  private readonly plan: Plan<Api>;
  private running: Running<Api> | null = null;

  constructor(plan: Plan<Api>) {
    this.plan = plan;
  }

  ask<T>(question: (api: Api) => Promise<T>): Promise<T> {
    this.running ??= this.start();
    const { running } = this;
    let waited = 0;
    const watchdog = setInterval(() => {
      if (++waited < this.plan.patience) return;
      clearInterval(watchdog);
      this.crash(running, new Error('The worker does not answer'));
    }, 1000);
    return new Promise<T>((resolve, reject) => {
      running.waiting.add(reject);
      running.api
        .then(question)
        .then(resolve, (cause) => this.crash(running, cause))
        .finally(() => running.waiting.delete(reject));
    }).finally(() => clearInterval(watchdog));
  }

  /** Open questions are rejected with `cause`. Without one they never settle. */
  close(cause?: unknown): void {
    const { running } = this;
    this.running = null;
    running?.worker.terminate();
    if (cause !== undefined) for (const reject of running?.waiting ?? []) reject(cause);
  }

  private start(): Running<Api> {
    const worker = this.plan.spawn();
    const running: Running<Api> = {
      worker,
      api: Promise.resolve(this.plan.connect(worker)),
      waiting: new Set(),
    };
    worker.addEventListener('error', ({ message }) =>
      this.crash(running, new Error(message ?? 'The worker did not load')),
    );
    return running;
  }

  private crash(running: Running<Api>, cause: unknown): void {
    if (this.running !== running) return;
    this.plan.onCrash?.();
    this.close(cause ?? new Error('The worker failed'));
  }
}
