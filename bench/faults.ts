// Plays games of every kind through crashes, and then holds the log against what the clients were told.
import { Command, Option } from 'commander';
import { wholeNumber } from '../src/cli/options.ts';
import { type Plan, runFaults } from './faults/run.ts';
import { STORES, type Store } from './servers.ts';

const SHOWN = 10;

const { stores, ...plan } = new Command('npm run bench:faults --')
  .addOption(
    new Option('--stores <name...>', 'one node on SQLite, two on PostgreSQL').choices(STORES).default(STORES),
  )
  .option('--kills <n>', 'SIGKILLs on each store', wholeNumber(0, 1000), 50)
  .option('--tables <n>', 'games at once', wholeNumber(1, 200), 16)
  .option('--seed <n>', 'fixes the order and length of the faults', wholeNumber(0, 2 ** 31), 1)
  .option('--plant', 'make the servers acknowledge before they commit; the run must then fail')
  .parse()
  .opts<Omit<Plan, 'store'> & { stores: Store[] }>();

const figures: Record<string, Record<string, number>> = {};
for (const store of stores) {
  console.error(`Tormenting ${store}...`);
  const { counts, violations } = await runFaults({ ...plan, store });
  for (const violation of violations.slice(0, SHOWN)) console.error(violation);
  for (const [name, count] of Object.entries({ ...counts, violations: violations.length }))
    figures[name] = { ...figures[name], [store]: count };
  if (violations.length > 0) process.exitCode = 1;
}
const { violations, ...counts } = figures;
console.table({ ...counts, violations });
