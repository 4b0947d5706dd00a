// What must not grow: the cost of a move with the game, and the time to start with the archive.
import { sql } from 'kysely';
import { type ServerProcess, withSite } from '../servers.ts';
import { finish, type Pair, playMove, seatPairs } from './pairs.ts';

const GAMES = 50;
const WINDOW = 50;
const LONG_GAME = 300;
const STARTS = 5;

export async function cpuSeconds(nodes: readonly ServerProcess[]): Promise<number> {
  const metrics = await Promise.all(nodes.map((node) => node.metrics()));
  return metrics.reduce((sum, one) => sum + one.process_cpu_seconds_total, 0);
}

/** The server's CPU time for a move, in milliseconds, in each stretch of 50 moves of 19x19 games. */
export function costByMove(): Promise<Record<string, number>> {
  return withSite('sqlite', async ({ nodes }) => {
    async function cost(pairs: readonly Pair[]): Promise<number> {
      const before = await cpuSeconds(nodes);
      for (let move = 0; move < WINDOW; move++) await Promise.all(pairs.map(playMove));
      return (1000 * ((await cpuSeconds(nodes)) - before)) / (WINDOW * pairs.length);
    }

    const warmUp = await seatPairs(nodes, GAMES, 19, LONG_GAME);
    for (let played = 0; played < LONG_GAME; played += WINDOW) await cost(warmUp);
    await finish(warmUp);
    const pairs = await seatPairs(nodes, GAMES, 19, LONG_GAME);
    const costs: Record<string, number> = {};
    for (let played = 0; played < LONG_GAME; played += WINDOW)
      costs[`${played + 1}-${played + WINDOW}`] = await cost(pairs);
    await finish(pairs);
    return costs;
  });
}

/** The median milliseconds from spawning the server to its first lobby, with one finished game and with many. */
export function startUpTimes(games: number): Promise<Record<string, number>> {
  return withSite('sqlite', async ({ nodes: [node], db }) => {
    async function startUp(): Promise<number> {
      const times: number[] = [];
      while (times.length < STARTS) {
        await node.kill();
        const start = performance.now();
        await node.start();
        await (await fetch(`${node.url}api/lobby`)).json();
        times.push(performance.now() - start);
      }
      return times.sort((a, b) => a - b)[Math.floor(STARTS / 2)];
    }

    const [pair] = await seatPairs([node], 1, 9, 20);
    while (pair.turn < pair.script.length) await playMove(pair);
    await finish([pair]);
    const few = await startUp();
    await node.kill();
    const copies = sql`with recursive copies(n) as (select 100000000 union all select n + 1 from copies limit ${games - 1})`;
    await db.change(async (change) => {
      await sql`${copies} insert into games (id, status, settings, maker, listed, chat, result, created_at)
        select n, status, settings, maker, 1, chat, result, created_at from copies cross join games where id = ${pair.id}`.execute(
        change.sql,
      );
      await sql`${copies} insert into seats select n, player, seat, founder, seen_at
        from copies cross join seats where game = ${pair.id}`.execute(change.sql);
      await sql`${copies} insert into events select n, number, body, receipt
        from copies cross join events where game = ${pair.id}`.execute(change.sql);
    });
    await sql`pragma wal_checkpoint(truncate)`.execute(db.sql);
    return { 1: few, [games]: await startUp() };
  });
}
