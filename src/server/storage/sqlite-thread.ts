import { Worker } from 'node:worker_threads';
import type { Outcome, Statement } from './sqlite-connection.ts';
import type { SqliteLine } from './sqlite-driver.ts';

/** It makes little garbage, and would still be given 48 MB for it. */
const LIMITS = { maxYoungGenerationSizeMb: 6 };

/**
 * A connection on a thread of its own, so that sockets are served while it waits for the disk. While idle it does not
 * keep the process alive. If the thread itself fails, the process ends, which loses nothing that was acknowledged.
 */
export function onOwnThread(file: string): SqliteLine {
  const entry = new URL('sqlite-connection.worker.js', import.meta.url);
  const worker = new Worker(entry, { workerData: file, resourceLimits: LIMITS });
  let answer = (_outcome: Outcome): void => {};
  let isClosed = false;
  worker.on('message', (outcome: Outcome) => {
    worker.unref();
    answer(outcome);
  });
  worker.unref();

  function send(message: Statement | 'close'): void {
    if (isClosed) throw new Error('The database is closed');
    worker.postMessage(message);
    worker.ref();
    isClosed = message === 'close';
  }

  return {
    execute: (statement) =>
      new Promise((resolve) => {
        answer = resolve;
        send(statement);
      }),
    close: () =>
      new Promise((resolve) => {
        worker.once('exit', () => resolve());
        send('close');
      }),
  };
}
