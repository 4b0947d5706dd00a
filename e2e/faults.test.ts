import { expect, it } from 'vitest';
import { runFaults } from '../bench/faults/run.ts';
import { POSTGRES } from '../src/server/storage/postgres.fixtures.ts';
import { describeWith } from './support/programs.ts';

async function survives(store) {
  const { counts, violations } = await runFaults({ store, seed: 1, kills: 2, tables: 8 });
  expect(violations).toEqual([]);
  expect(counts.games).toBeGreaterThanOrEqual(8);
  expect(counts['acknowledged commands']).toBeGreaterThan(50);
}

it('loses nothing to a short run of faults on SQLite', { timeout: 300_000 }, () => survives('sqlite'));

describeWith(POSTGRES, 'two nodes', () => {
  it('lose nothing to a short run of faults', { timeout: 300_000 }, () => survives('postgres'));
});
