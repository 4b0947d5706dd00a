import type { FastifyBaseLogger } from 'fastify';
import type { Minds } from '../host/ports.ts';
import type { Metrics } from './metrics.ts';
import type { Pushes } from './push/pushes.ts';
import type { Database } from './storage/database.ts';
import type { EventLog } from './storage/event-log.ts';
import type { Heartbeat } from './storage/heartbeat.ts';

/** What all parts of one node share. */
export interface Services {
  readonly db: Database;
  readonly events: EventLog;
  readonly time: Heartbeat;
  readonly minds: Minds;
  /** The ids that may take a seat. */
  readonly bots: readonly string[];
  /** False if nobody may type to anybody on this server. */
  readonly chat: boolean;
  readonly log: FastifyBaseLogger;
  readonly metrics: Metrics;
  readonly pushes: Pushes;
  /** Refuses if this node can take no more games. Call it before a game, or a whole round, is made. */
  checkSpace(): void;
}
