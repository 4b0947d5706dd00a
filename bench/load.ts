// The server under load: real sockets against processes that this starts on loopback.
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { wholeNumber } from '../src/cli/options.ts';
import { SECOND } from '../src/rules/clock.ts';
import { keepCrewJudging } from './load/crews.ts';
import { costByMove, cpuSeconds } from './load/growth.ts';
import { finish, keepBotsThinking, type Pair, playSteadily, seatPairs } from './load/pairs.ts';
import { type ServerProcess, STORES, type Store, withSite } from './servers.ts';

const PERIOD = 2 * SECOND;
const WARM_UP_ROUNDS = 3;
const BOT_GAMES = 20;

/** Idle workers end after a minute, and V8 hands memory back only once it has been idle for a while. */
const REST = 80 * SECOND;

const PARTS = ['latency', 'memory', 'late'] as const;

const options = new Command('npm run bench:load --')
  .addOption(new Option('--parts <name...>', 'what to measure').choices(PARTS).default(PARTS))
  .addOption(
    new Option('--stores <name...>', 'one node on SQLite, two on PostgreSQL').choices(STORES).default(STORES),
  )
  .option('--games <n>', 'games at once (default: 100, then 1000)', wholeNumber(1, 10_000))
  .addOption(new Option('--size <lines>', 'the board').choices(['9', '13', '19']).default('9'))
  .option('--no-bots', 'leave out the measurement with thinking bots')
  .option('--seconds <n>', 'of each measurement', wholeNumber(2, 600), 30)
  .parse()
  .opts<{ parts: string[]; stores: Store[]; games?: number; size: string; seconds: number; bots: boolean }>();

const rounds = Math.round((options.seconds * SECOND) / PERIOD);
const counts = options.games ? [options.games] : [100, 1000];
const round = (value: number, digits = 0): number => Number(value.toFixed(digits));

/** In MB, of all nodes together. */
async function memory(
  nodes: readonly ServerProcess[],
): Promise<Record<'resident' | 'heap' | 'peak', number>> {
  const metrics = await Promise.all(nodes.map((node) => node.metrics()));
  const total = (name: string): number => round(metrics.reduce((sum, one) => sum + one[name], 0) / 1e6);
  return {
    resident: total('process_resident_memory_bytes'),
    heap: total('nodejs_heap_size_used_bytes'),
    peak: total('skipstone_peak_memory_bytes'),
  };
}

async function measure(nodes: readonly ServerProcess[], pairs: readonly Pair[]) {
  const [cpu, start] = [await cpuSeconds(nodes), performance.now()];
  const stopCrew = await keepCrewJudging(nodes);
  const delays = await playSteadily(pairs, rounds, PERIOD);
  const cores = ((await cpuSeconds(nodes)) - cpu) / ((performance.now() - start) / SECOND);
  const { peak } = await memory(nodes);
  const verdict = Math.max(...(await stopCrew()));
  const quantile = (share: number): number => round(delays[Math.ceil(share * delays.length) - 1], 1);
  const times = { 'p50 ms': quantile(0.5), 'p99 ms': quantile(0.99), 'max ms': quantile(1) };
  return {
    moves: delays.length,
    ...times,
    'latest verdict ms': verdict,
    cores: round(cores, 2),
    'peak MB': peak,
  };
}

const latencies: object[] = [];
const memories: object[] = [];
const wants = (part: (typeof PARTS)[number]): boolean => options.parts.includes(part);

for (const store of wants('latency') || wants('memory') ? options.stores : [])
  for (const games of counts)
    await withSite(store, async ({ nodes }) => {
      console.error(`${games} games on ${store}...`);
      const before = await memory(nodes);
      const pairs = await seatPairs(nodes, games, Number(options.size), WARM_UP_ROUNDS + 2 * rounds);
      // Seating leaves this process much garbage, whose collection would be taken for a delay of the server's.
      globalThis.gc?.();
      await playSteadily(pairs, WARM_UP_ROUNDS, PERIOD);
      latencies.push({ store, games, 'bot moves': 0, ...(await measure(nodes, pairs)) });
      if (options.bots) {
        const stopBots = await keepBotsThinking(nodes, BOT_GAMES);
        const withBots = await measure(nodes, pairs);
        latencies.push({ store, games, 'bot moves': await stopBots(), ...withBots });
      }
      const during = await memory(nodes);
      await finish(pairs);
      if (!wants('memory') || store !== options.stores[0] || games !== counts.at(-1)) return;
      await sleep(REST);
      memories.push(
        { when: 'before', ...before },
        { when: 'in play', ...during },
        { when: 'after', ...(await memory(nodes)) },
      );
    });

const rounded = (figures: Record<string, number>, digits: number): string =>
  Object.entries(figures)
    .map(([name, value]) => `${name}: ${round(value, digits)}`)
    .join(', ');
const late = wants('late') && rounded(await costByMove(), 2);

if (latencies.length > 0) console.table(latencies);
if (memories.length > 0) console.table(memories);
if (late) console.log(`CPU ms a move, by move number: ${late}`);
