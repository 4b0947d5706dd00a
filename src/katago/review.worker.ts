import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { reviewLine } from '../coach/review/review.ts';
import { Analysis } from '../engine/search/analysis.ts';
import { KataGoEvaluator } from './evaluator.ts';
import type { News, ReviewJob } from './review.ts';

const { line, replies, bell }: ReviewJob = workerData;
const tell = (news: News): void => parentPort?.postMessage(news);

const evaluator = new KataGoEvaluator((question) => {
  Atomics.store(bell, 0, 0);
  tell({ question });
  // The ring for the last reply may come late, and wakes this thread too soon.
  while (Atomics.load(bell, 0) === 0) Atomics.wait(bell, 0, 0);
  return receiveMessageOnPort(replies)?.message;
});

for (const finding of reviewLine(line, new Analysis(() => evaluator))) tell({ finding });
