import { parentPort } from 'node:worker_threads';
import { helpSearch } from '../engine/search/helper.ts';
import { playoutsPerSecond } from '../engine/speed.ts';

const TASKS = { helpSearch, playoutsPerSecond };

export type Tasks = typeof TASKS;

parentPort?.on('message', ({ task, input }: { task: keyof Tasks; input: never }) => {
  parentPort?.postMessage(TASKS[task](input));
});
