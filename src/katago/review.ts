// An evaluator must answer at once, and a process cannot. So the review runs on a thread of its own, which sleeps
// while this one fetches each answer.
import { on } from 'node:events';
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { type Finding, NO_REVIEW, type Review, withFinding } from '../coach/review/findings.ts';
import type { Line } from '../coach/review/line.ts';
import { KataGo } from './engine.ts';
import type { Question } from './query.ts';

export interface ReviewJob {
  readonly line: Line;
  readonly replies: MessagePort;
  /** Its one number is set to 1 when a reply is waiting. */
  readonly bell: Int32Array;
}

export type News = { readonly question: Question } | { readonly finding: Finding };

/** By way of the parent folder, so that it also holds from the bundled command line. */
const ENTRY = new URL('../katago/review.worker.js', import.meta.url);

/** Rejects with an `EngineFault` if KataGo fails. */
export async function reviewByKataGo(
  { positions, turns }: Line,
  words: readonly string[],
  onProgress: (progress: number) => void,
): Promise<Review> {
  const katago = new KataGo(words);
  const { port1, port2 } = new MessageChannel();
  const job: ReviewJob = {
    line: { positions, turns },
    replies: port2,
    bell: new Int32Array(new SharedArrayBuffer(4)),
  };
  const worker = new Worker(ENTRY, { workerData: job, transferList: [port2] });
  let review = NO_REVIEW;
  try {
    for await (const [news] of on(worker, 'message') as AsyncIterable<[News]>) {
      if ('question' in news) {
        port1.postMessage(await katago.ask(news.question));
        Atomics.store(job.bell, 0, 1);
        Atomics.notify(job.bell, 0);
        continue;
      }
      review = withFinding(review, news.finding);
      onProgress(review.progress);
      if (review.progress === 1) break;
    }
    return review;
  } finally {
    await Promise.all([worker.terminate(), katago.close()]);
  }
}
