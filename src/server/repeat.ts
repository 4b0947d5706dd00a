import type { Time } from '../host/ports.ts';

/** Runs a task again `pause` ms after each run. The function returned stops it and waits for the last run. */
export function repeat(
  time: Time,
  pause: number,
  task: () => Promise<void>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  let stopped = false;
  let running: Promise<void> | undefined;
  let cancel = time.after(pause, run);

  function run(): void {
    running = task()
      .catch(onError)
      .then(() => {
        if (!stopped) cancel = time.after(pause, run);
      });
  }

  return async () => {
    stopped = true;
    cancel();
    await running;
  };
}

/** Lets callers share runs of a task that rereads something. Each caller gets a run that starts after its call. */
export function coalesce(task: () => Promise<void>): () => Promise<void> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | null = null;
  return () => {
    next ??= last.then(() => {
      next = null;
      return task();
    });
    last = next.catch(() => {});
    return next;
  };
}
