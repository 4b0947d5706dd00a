import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { SearchHelper } from '../engine/search/helper.ts';
import type { Tasks } from './threads.worker.ts';

/** A worker that runs one of the engine's tasks at a time. While idle it does not keep the process alive. */
export class Thread {
  private readonly worker = new Worker(new URL('./threads.worker.js', import.meta.url));
  private failure: Error | null = null;

  constructor() {
    this.worker.unref();
    this.worker.on('error', (error: Error) => {
      this.failure = error;
      console.error(`A helper thread stopped: ${error.message}`);
    });
  }

  async run<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
  ): Promise<ReturnType<Tasks[Task]>> {
    if (this.failure) throw this.failure;
    this.worker.ref();
    try {
      this.worker.postMessage({ task, input });
      const [output] = await once(this.worker, 'message');
      return output;
    } finally {
      this.worker.unref();
    }
  }
}

export function helperOn(thread: Thread): SearchHelper {
  return (job) => thread.run('helpSearch', job);
}

export function startHelpers(count: number): SearchHelper[] {
  return Array.from({ length: count }, () => helperOn(new Thread()));
}
