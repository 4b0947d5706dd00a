import type { Result } from '../rules/result.ts';
import type { Command, Refusal } from '../table/commands.ts';
import type { Chore } from './ports.ts';

/** Why the game is stuck until `retry` is called. */
export interface Trouble {
  readonly who: Chore['who'] | 'journal';
  readonly cause: unknown;
}

interface Employer {
  run(chore: Chore): Promise<Command>;
  send(command: Command): Promise<Result<unknown, Refusal>>;
  troubleChanged(): void;
}

interface Task {
  readonly chore: Chore;
  trouble: Trouble | null;
}

/** How often a bot or the referee is asked before its failure is reported. */
const ATTEMPTS = 2;

/** The chores of one table that are being done, or have failed. */
export class Staff {
  readonly #tasks = new Map<string, Task>();
  readonly #employer: Employer;

  constructor(employer: Employer) {
    this.#employer = employer;
  }

  get trouble(): Trouble | null {
    return [...this.#tasks.values()].find(({ trouble }) => trouble)?.trouble ?? null;
  }

  get busy(): boolean {
    return [...this.#tasks.values()].some(({ trouble }) => !trouble);
  }

  /** Drops the answers that are no longer wanted, and if it `mayStart`, sets about the chores that are new. */
  assign(chores: readonly Chore[], mayStart: () => boolean): void {
    this.#drop(({ chore }) => !chores.some(({ key }) => key === chore.key));
    for (const chore of chores) {
      if (this.#tasks.has(chore.key) || !mayStart()) continue;
      const task = { chore, trouble: null };
      this.#tasks.set(chore.key, task);
      void this.#work(task);
    }
  }

  /** Lets the next `assign` start afresh whatever has failed. */
  forgetFailures(): void {
    this.#drop(({ trouble }) => trouble !== null);
  }

  #drop(isUnwanted: (task: Task) => boolean): void {
    const { trouble } = this;
    for (const [key, task] of this.#tasks) if (isUnwanted(task)) this.#tasks.delete(key);
    if (this.trouble !== trouble) this.#employer.troubleChanged();
  }

  async #work(task: Task): Promise<void> {
    const { chore } = task;
    const isWanted = (): boolean => this.#tasks.get(chore.key) === task;
    let cause: unknown;
    for (let attempt = 0; attempt < ATTEMPTS && isWanted(); attempt++) {
      try {
        const command = await this.#employer.run(chore);
        if (!isWanted()) return;
        const answer = await this.#employer.send(command);
        if (answer.ok) return;
        cause = new Error(`The table refused "${command.type}": ${answer.error}`);
      } catch (error) {
        cause = error;
      }
    }
    if (!isWanted()) return;
    task.trouble = { who: chore.who, cause };
    this.#employer.troubleChanged();
  }
}
