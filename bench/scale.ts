// Times what a server's users wait for, first with one small school and then with years of data that no page shows.
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { wholeNumber } from '../src/cli/options.ts';
import { SECOND } from '../src/rules/clock.ts';
import { cpuSeconds } from './load/growth.ts';
import { finish, newClient, playMove, seatPairs } from './load/pairs.ts';
import { openSchool, playOpening, type School } from './scale/school.ts';
import { type Amounts, addYears } from './scale/years.ts';
import { type Site, STORES, type Store, withSite } from './servers.ts';

const TRIES = 21;
const STARTS = 5;
/** The share of a core that a server uses when nothing is asked of it. */
const IDLE = 0.1;
const SHORT_CLOCK = { system: 'byo-yomi', main: 0, period: 2 * SECOND, periods: 1 };

const { store, ...amounts } = new Command('npm run bench:scale --')
  .addOption(
    new Option('--store <name>', 'one node on SQLite, two on PostgreSQL').choices(STORES).default('sqlite'),
  )
  .option('--players <n>', 'players to add', wholeNumber(2, 1_000_000), 10_000)
  .option('--games <n>', 'finished games to add', wholeNumber(1, 10_000_000), 1_000_000)
  .option('--waiting <n>', 'slow games to add, each waiting for a move', wholeNumber(1, 1_000_000), 50_000)
  .parse()
  .opts<Amounts & { store: Store }>();

/** In milliseconds. */
async function medianTime(work: () => Promise<unknown>, tries = TRIES): Promise<number> {
  const times: number[] = [];
  while (times.length < tries) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[tries >> 1];
}

async function restart({ nodes }: Site): Promise<void> {
  await Promise.all(nodes.map((node) => node.kill()));
  await Promise.all(nodes.map((node) => node.start()));
  await newClient(nodes).call('GET /api/lobby');
}

/** The milliseconds from a restart until a game that nobody has open is lost on its two-second clock. */
async function timeToDeadline(site: Site): Promise<number> {
  const id = await playOpening(newClient(site.nodes), newClient(site.nodes), { clock: SHORT_CLOCK });
  await restart(site);
  const running = site.db.sql.selectFrom('running').select('game').where('game', '=', id);
  return medianTime(async () => {
    while (await running.executeTakeFirst()) await sleep(20);
  }, 1);
}

/** After a start, a server checks its whole file in the background. */
async function untilIdle({ nodes }: Site): Promise<void> {
  for (let used = 1; used > IDLE * nodes.length; ) {
    const before = await cpuSeconds(nodes);
    await sleep(SECOND);
    used = (await cpuSeconds(nodes)) - before;
  }
}

async function measure(site: Site, school: School): Promise<Record<string, number>> {
  const { ada, teacher, classroom, tournament } = school;
  const figures: Record<string, number> = {
    'start-up ms': await medianTime(() => restart(site), STARTS),
    'deadline ms': await timeToDeadline(site),
    'resident MB': (await site.nodes[0].metrics()).process_resident_memory_bytes / 1e6,
  };
  await untilIdle(site);
  const requests = {
    lobby: () => ada.call('GET /api/lobby'),
    'own games': () => ada.call('GET /api/me/games'),
    news: () => ada.call('GET /api/me/news'),
    opponents: () => ada.call('GET /api/me/opponents'),
    progress: () => ada.call('POST /api/me/sync', {}),
    moderation: () => ada.call('GET /api/moderation'),
    'own classes': () => teacher.call('GET /api/me/gatherings'),
    class: () => teacher.call('GET /api/classes/:id', undefined, classroom),
    'games of a class': () => teacher.call('GET /api/classes/:id/games', undefined, classroom),
    standings: () => ada.call('GET /api/tournaments/:id', undefined, tournament),
    'new game': async () =>
      ada.call('DELETE /api/games/:id', undefined, (await ada.call('POST /api/games', {})).id),
  };
  for (const [name, request] of Object.entries(requests)) figures[`${name} ms`] = await medianTime(request);
  const [pair] = await seatPairs(site.nodes, 1, 9, TRIES);
  figures['live move ms'] = await medianTime(() => playMove(pair));
  await finish([pair]);
  return figures;
}

await withSite(store, async (site) => {
  const school = await openSchool(site);
  const small = await measure(site, school);
  console.error('Filling the database...');
  await Promise.all(site.nodes.map((node) => node.kill()));
  await addYears(site.db, school, amounts);
  const large = await measure(site, school);
  const row = (name: string) => [
    name,
    { small: Number(small[name].toFixed(1)), large: Number(large[name].toFixed(1)) },
  ];
  console.table(Object.fromEntries(Object.keys(small).map(row)));
});
