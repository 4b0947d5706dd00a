// What is done to a site while its games go on.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Outage } from '../../src/host/ports.ts';
import type { Site } from '../servers.ts';
import type { World } from './actor.ts';

/** Long enough to be an outage even to a node that was too busy to notice anything fail. */
const DOWNTIME = 2200;

const NO_WRITES = {
  sqlite: [
    "create trigger refuse before insert on events begin select raise(abort, 'full'); end",
    'drop trigger refuse',
  ],
  postgres: [
    'alter table events add constraint refuse check (false) not valid',
    'alter table events drop constraint refuse',
  ],
};

/** Each is named as it is counted. `outages` collects the times when nothing could be played. */
export function mishapsFor({ nodes, cluster, db }: Site, world: World, outages: Outage[]) {
  const { random, counts } = world;
  const someSockets = () =>
    [...world.actors].filter(() => random.below(3) === 0).flatMap(({ client }) => client.socket ?? []);

  async function down(): Promise<void> {
    const since = Date.now();
    await sleep(DOWNTIME);
    outages.push({ since, until: Date.now() });
  }

  async function kill(): Promise<void> {
    const victims = random.below(3) === 0 ? nodes : [random.pick(nodes)];
    await Promise.all(victims.map((node) => node.kill()));
    counts.SIGKILLs += victims.length;
    if (victims.length === nodes.length) await down();
    await Promise.all(victims.map((node) => node.start()));
  }

  const others: Record<string, () => Promise<void>> = {
    async 'cuts of sockets'() {
      for (const socket of someSockets()) socket.terminate();
    },
    async 'stalls of sockets'() {
      const sockets = someSockets();
      for (const socket of sockets) socket.pause();
      await sleep(random.below(1000));
      for (const socket of sockets) socket.resume();
    },
    async 'spells of failing writes'() {
      const [refuse, allow] = NO_WRITES[cluster ? 'postgres' : 'sqlite'];
      await sql.raw(refuse).execute(db.sql);
      await sleep(random.below(1000));
      await sql.raw(allow).execute(db.sql);
    },
    async 'frozen nodes'() {
      const node = random.pick(nodes);
      node.signal('SIGSTOP');
      await (nodes.length === 1 ? down() : sleep(DOWNTIME));
      node.signal('SIGCONT');
    },
  };
  if (cluster)
    others['crashes of PostgreSQL'] = async () => {
      await cluster.stop();
      await down();
      await cluster.start();
    };
  return { kill, others };
}
