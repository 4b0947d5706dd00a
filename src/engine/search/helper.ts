import type { Position } from '../../rules/position.ts';
import { type GameRecord, positionOf, recordOf } from '../../rules/record.ts';
import { areaKomi } from '../komi.ts';
import { loadPosition } from '../load.ts';
import { Random } from '../random.ts';
import { Simulator } from './simulator.ts';
import { Tree } from './tree.ts';

/** What another thread needs to join a search. */
export interface SearchJob {
  readonly record: GameRecord;
  /** The tree, in shared memory. */
  readonly memory: ArrayBufferLike;
  readonly seed: number;
}

/** Hands a job to `helpSearch` on another thread, and settles when that returns. */
export type SearchHelper = (job: SearchJob) => Promise<void>;

/** Adds simulations to a shared tree until it is stopped. */
export function helpSearch({ record, memory, seed }: SearchJob): void {
  const position = positionOf(record);
  const tree = new Tree(memory);
  const simulator = new Simulator(
    tree,
    loadPosition(position),
    { komi: areaKomi(position) },
    new Random(seed),
  );
  while (!tree.stopped) simulator.simulate();
}

/** Runs this thread's part of a search while the helpers join in, and returns once they have all left. */
export async function withHelpers(
  helpers: readonly SearchHelper[],
  { position, tree, random }: { position: Position; tree: Tree; random: Random },
  ownPart: () => void | Promise<void>,
): Promise<void> {
  tree.stopped = false;
  const jobs = helpers.map((helper) =>
    helper({ record: recordOf(position), memory: tree.memory, seed: random.bits() }),
  );
  // A helper that fails only makes the search slower.
  const helping = Promise.allSettled(jobs);
  try {
    await ownPart();
  } finally {
    tree.stopped = true;
    await helping;
  }
}
