// Keeps the collection of garbage out of a busy server's way.
import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** Left to itself, V8 lets a large heap grow to four times what is in use before it collects. */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=60');
}

/** V8's defaults count on idle cores, which a busy server with two does not have. */
export function collectGently(): void {
  // With this task V8 marks the heap twice as fast. The helper threads then fall behind, and moves wait while this one helps.
  setFlagsFromString('--no-incremental-marking-task');
  // With no idle core, helpers make the short collections no shorter, and only use up time.
  setFlagsFromString('--no-parallel-scavenge');
}

/**
 * V8 marks the heap on four threads of its own. With few cores they would crowd out the thread that takes the moves, so
 * every other thread that runs by now gets a lower priority, though not as low as the bots'.
 */
export function putMainThreadFirst(): void {
  // Only on Linux does a priority belong to a thread.
  if (process.platform !== 'linux') return;
  const priority = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
  try {
    for (const thread of readdirSync('/proc/self/task').map(Number))
      if (thread !== process.pid) setPriority(thread, priority);
  } catch {
    // A sandbox may hide the threads, which is no reason not to serve.
  }
}
