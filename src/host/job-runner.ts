import type { Result } from '../rules/result.ts';
import type { Command, Refusal } from '../table/commands.ts';
import type { Job } from './ports.ts';

/** Why the game is stuck until `retry` is called. */
export interface Trouble {
  readonly who: Job['who'] | 'journal';
  readonly cause: unknown;
}

interface Owner {
  run(job: Job, signal: AbortSignal): Promise<Command>;
  send(command: Command): Promise<Result<unknown, Refusal>>;
  troubleChanged(): void;
}

interface Progress {
  readonly job: Job;
  /** Aborted when the job is dropped. */
  readonly wanted: AbortController;
  trouble: Trouble | null;
}

/** How often a bot or the referee is asked before its failure is reported. */
const ATTEMPTS = 2;

/** The jobs of one table that are being done, or have failed. */
export class JobRunner {
  readonly #started = new Map<string, Progress>();
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  get trouble(): Trouble | null {
    for (const { trouble } of this.#started.values()) if (trouble) return trouble;
    return null;
  }

  get busy(): boolean {
    for (const { trouble } of this.#started.values()) if (!trouble) return true;
    return false;
  }

  /** Cancels the jobs that are no longer wanted, and if it `mayStart`, sets about the jobs that are new. */
  assign(jobs: readonly Job[], mayStart: () => boolean): void {
    this.#drop(({ job }) => !jobs.some(({ key }) => key === job.key));
    for (const job of jobs) {
      if (this.#started.has(job.key) || !mayStart()) continue;
      const progress = { job, wanted: new AbortController(), trouble: null };
      this.#started.set(job.key, progress);
      void this.#work(progress);
    }
  }

  /** Lets the next `assign` start afresh whatever has failed. */
  forgetFailures(): void {
    this.#drop(({ trouble }) => trouble !== null);
  }

  #drop(isUnwanted: (progress: Progress) => boolean): void {
    const { trouble } = this;
    for (const [key, progress] of this.#started) {
      if (!isUnwanted(progress)) continue;
      this.#started.delete(key);
      progress.wanted.abort();
    }
    if (this.trouble !== trouble) this.#owner.troubleChanged();
  }

  async #work(progress: Progress): Promise<void> {
    const { job } = progress;
    const { signal } = progress.wanted;
    let cause: unknown;
    for (let attempt = 0; attempt < ATTEMPTS && !signal.aborted; attempt++) {
      try {
        const command = await this.#owner.run(job, signal);
        if (signal.aborted) return;
        const answer = await this.#owner.send(command);
        if (answer.ok) return;
        cause = new Error(`The table refused "${command.type}": ${answer.error}`);
      } catch (error) {
        cause = error;
      }
    }
    if (signal.aborted) return;
    progress.trouble = { who: job.who, cause };
    this.#owner.troubleChanged();
  }
}
