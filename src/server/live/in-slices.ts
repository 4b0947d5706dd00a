import { inChunks } from '../storage/database.ts';

const SLICE = 100;

/** Routine work on a long list, with a turn of the event loop between its slices, so that no move waits for it all. */
export async function inSlices<T>(items: readonly T[], work: (slice: T[]) => Promise<void>): Promise<void> {
  for (const [index, slice] of inChunks(items, SLICE).entries()) {
    if (index > 0) await new Promise(setImmediate);
    await work(slice);
  }
}
