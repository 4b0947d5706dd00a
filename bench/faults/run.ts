import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../src/engine/random.ts';
import type { Outage } from '../../src/host/ports.ts';
import type { NewGameRequest } from '../../src/protocol/requests.ts';
import { MINUTE, SECOND } from '../../src/rules/clock.ts';
import { square } from '../../src/rules/point.ts';
import { type Site, type Store, withSite } from '../servers.ts';
import { Actor, type Told, type World } from './actor.ts';
import { audit, RANKS } from './audit.ts';
import { mishapsFor } from './mishaps.ts';

export interface Plan {
  readonly store: Store;
  readonly seed: number;
  readonly kills: number;
  /** How many games go on at once. */
  readonly tables: number;
  /** Makes the servers acknowledge before they commit, to show that the audit notices. */
  readonly plant?: boolean;
}

export interface Report {
  readonly counts: Record<string, number>;
  readonly violations: string[];
}

const SMALL = { size: square(5) };
const LONG = { system: 'absolute', main: 60 * MINUTE } as const;
const QUICK_VERDICT = { system: 'bronstein', main: 60 * MINUTE, delay: SECOND } as const;

const KINDS: readonly NewGameRequest[] = [
  { rated: true, clock: LONG },
  { ...SMALL, crews: { black: { kind: 'people' } }, delay: 300, clock: { system: 'none' } },
  { ...SMALL, bots: { white: 'calm-1' }, clock: LONG },
  { ...SMALL, frisbee: {}, clock: { system: 'fischer', main: 60 * MINUTE, increment: SECOND } },
  { rated: true, clock: { system: 'byo-yomi', main: 0, period: 2 * SECOND, periods: 2 } },
  { ...SMALL, crews: { white: { kind: 'guard' } }, clock: QUICK_VERDICT },
  { size: square(7), handicap: 3, placement: 'free', rules: 'japanese' },
  { ...SMALL, captureGo: true, clock: { system: 'canadian', main: 0, period: 60 * MINUTE, stones: 5 } },
];

/** Once the faults have stopped, a game that has not ended in this time is stuck. */
const TIME_TO_FINISH = 2 * MINUTE;

export function runFaults(plan: Plan): Promise<Report> {
  const planted = ['--import', new URL('./early-ack.js', import.meta.url).href];
  return withSite(plan.store, (site) => torment(site, plan), plan.plant ? planted : []);
}

async function torment(site: Site, { seed, kills, tables }: Plan): Promise<Report> {
  const counts: Record<string, number> = { SIGKILLs: 0, 'repeated commands': 0, 'raced commands': 0 };
  const world: World = {
    nodes: site.nodes,
    random: new Random(seed),
    actors: new Set(),
    counts,
    isOver: false,
  };
  const games: Told[] = [];
  const outages: Outage[] = [];
  let isCalm = false;
  let started = 0;
  const playing = Array.from({ length: tables }, async () => {
    while (!isCalm) await playGame(world, KINDS[started++ % KINDS.length], games);
  });
  const allOver = Promise.allSettled(playing);

  // The faults have a stream of their own, so that a seed gives the same ones however the games go.
  const random = new Random(seed + 1);
  const { kill, others } = mishapsFor(site, { ...world, random }, outages);
  const names = Object.keys(others);
  try {
    for (let step = 0; counts.SIGKILLs < kills || step < names.length; step++) {
      const name = names[step % names.length];
      await underWay(games, tables);
      await others[name]();
      counts[name] = (counts[name] ?? 0) + 1;
      await underWay(games, tables);
      await sleep(random.below(300));
      if (counts.SIGKILLs < kills) await kill();
    }
    isCalm = true;
    await Promise.race([allOver, sleep(TIME_TO_FINISH, null, { ref: false })]);
  } finally {
    isCalm = true;
    world.isOver = true;
  }

  const violations = site.nodes.some(({ crashed }) => crashed) ? ['A server ended by itself'] : [];
  if (
    (await Promise.race([allOver, sleep(SECOND, [])])).filter(({ status }) => status === 'fulfilled').length <
    tables
  )
    violations.push('Some clients never finished');
  Object.assign(counts, { games: games.length, 'acknowledged commands': 0, 'turns that met an outage': 0 });
  for (const told of games) {
    const found = await audit(site.db.sql, told, outages);
    violations.push(...found.violations.map((violation) => `Game ${told.id}: ${violation}`));
    counts['acknowledged commands'] += told.done.size;
    counts['turns that met an outage'] += found.interrupted;
  }
  return { counts, violations };
}

/** Waits a while for some more commands to be acknowledged, so that on a slow machine too a fault meets play. */
async function underWay(games: readonly Told[], commands: number): Promise<void> {
  const acknowledged = (): number => games.reduce((sum, { done }) => sum + done.size, 0);
  const [enough, latest] = [acknowledged() + commands, Date.now() + 5 * SECOND];
  while (acknowledged() < enough && Date.now() < latest) await sleep(20);
}

async function playGame(world: World, kind: NewGameRequest, games: Told[]): Promise<void> {
  const black = await new Actor(world).signUp(RANKS.black);
  const { id, links } = await black.call('POST /api/games', { ...kind, seat: 'black' });
  const actors = [black];
  const joins = [
    ...(links.white ? [{ token: links.white }] : []),
    ...(kind.crews?.black ? [{ seat: 'black-crew' } as const] : []),
  ];
  for (const join of joins) {
    actors.push(await new Actor(world).signUp(RANKS.white));
    await actors[actors.length - 1].call('POST /api/games/:id/join', join, id);
  }
  // The answer to a start can be lost, and a second one is refused.
  while ((await black.call('GET /api/games/:id', undefined, id)).status === 'waiting')
    await black.client.call('POST /api/games/:id/start', undefined, id).catch(() => sleep(100));
  const told: Told = { id, done: new Map(), turns: new Map(), results: new Set() };
  games.push(told);
  await Promise.all(actors.map((actor) => actor.play(told)));
}
