import type { FastifyBaseLogger } from 'fastify';
import { type Minds, SYSTEM_TIME, type Time } from '../host/ports.ts';
import { MOST_GAMES } from '../protocol/limits.ts';
import { MINUTE } from '../rules/clock.ts';
import { knownTrouble, troubleLogger } from './health.ts';
import { Connections } from './live/connections.ts';
import { callRoll, ROLL_CALL } from './live/roll-call.ts';
import { Rooms } from './live/rooms.ts';
import { Topics } from './live/topics.ts';
import { createMetrics } from './metrics.ts';
import { type Deliver, Pushes } from './push/pushes.ts';
import { repeat } from './repeat.ts';
import { dropUnstartedGames } from './seating/arrange.ts';
import type { Services } from './services.ts';
import type { Database } from './storage/database.ts';
import { EventLog } from './storage/event-log.ts';
import { BEAT, Heartbeat } from './storage/heartbeat.ts';
import { subjectOf } from './subjects.ts';

export interface NodeOptions {
  readonly db: Database;
  readonly minds: Minds;
  readonly bots: readonly string[];
  readonly chat: boolean;
  /** Default: a clock that is never set back or forward. */
  readonly time?: Time;
  /** The least ms from one commit of a busy node to its next. Default: none. */
  readonly commitPause?: number;
  /** The unfinished games that it holds before it refuses new ones. Default: `MOST_GAMES`. */
  readonly maxGames?: number;
  /** How a message gets to a push service. Default: `fetch`. */
  readonly deliverPush?: Deliver;
}

/** One server's part in the games, without its HTTP. It keeps nothing that the database does not have. */
export interface Node {
  readonly services: Services;
  readonly rooms: Rooms;
  readonly connections: Connections;
  /** Leaves the games as they stand, for the next start or another node. */
  stop(): Promise<void>;
}

const STEADY_TIME: Time = { ...SYSTEM_TIME, now: () => performance.now() };

export async function startNode(options: NodeOptions, log: FastifyBaseLogger): Promise<Node> {
  const { db, minds, bots, chat, commitPause, maxGames = MOST_GAMES } = options;
  let rooms: Rooms | undefined;
  const time = new Heartbeat(db, options.time ?? STEADY_TIME, (outage) => {
    log.info(outage, 'clocks stood still');
    for (const room of rooms?.all ?? []) room.wake();
  });
  const pushes = new Pushes(db, time, log, options.deliverPush);
  const services = {
    db,
    minds,
    bots,
    chat,
    log,
    time,
    pushes,
    events: new EventLog(db, async () => {
      if (commitPause) await new Promise<void>((resume) => time.after(commitPause, resume));
    }),
    metrics: createMetrics(),
    checkSpace: () => rooms?.checkSpace(),
  };
  const open = new Rooms(services, maxGames);
  rooms = open;
  const topics = new Topics(services, (id) => subjectOf(services, id));
  const connections = new Connections(services, open, topics);
  const logTrouble = troubleLogger(services);
  // While the database is in trouble every routine fails, twice a second, and the cause is in the log already.
  const failed = (task: string) => (err: unknown) =>
    log[knownTrouble(services) ? 'debug' : 'warn']({ err }, `${task} failed`);

  await time.beat();
  await pushes.keys();
  await db.listen({
    hear(notice, certain) {
      if (notice[0] === 'player') connections.recheck(notice[1]).catch(failed('recheck'));
      if (notice[0] === 'topic') topics.hear(notice[1]);
      else open.hear(notice, certain);
    },
    missed() {
      for (const room of open.all) room.inBackground(room.refresh());
    },
  });

  async function lookAround(): Promise<void> {
    await connections.checkAll();
    await callRoll(services, open.all);
    await topics.callRoll();
  }

  const routines = [
    repeat(time, BEAT, () => time.beat().finally(logTrouble), failed('heartbeat')),
    repeat(time, BEAT, () => open.sweep(), failed('sweep')),
    repeat(time, ROLL_CALL, lookAround, failed('roll call')),
    repeat(time, 2 * BEAT, () => pushes.remind(), failed('reminding')),
    repeat(time, 60 * MINUTE, () => dropUnstartedGames(services), failed('tidying')),
  ];

  async function stop(): Promise<void> {
    await Promise.all(routines.map((stopRoutine) => stopRoutine()));
    open.close();
    topics.close();
    await Promise.all([services.events.settled(), pushes.settled()]);
  }

  return { services, rooms: open, connections, stop };
}
