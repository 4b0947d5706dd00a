// A machine that runs the real server, routes and all. It crashes, and its clock is wrong.
import Fastify, { type FastifyInstance, type InjectOptions, type LightMyRequestResponse } from 'fastify';
import type { WebSocket } from 'ws';
import type { Minds, Time } from '../../src/host/ports.ts';
import { MINUTE } from '../../src/rules/clock.ts';
import type { Node } from '../../src/server/node.ts';
import { addOnlinePlay } from '../../src/server/online.ts';
import { hashToken } from '../../src/server/secrets.ts';
import { playersOfSessions } from '../../src/server/storage/players.ts';
import { Line, type Store } from './store.ts';
import type { Wire } from './wire.ts';
import type { World } from './world.ts';

/** No game of the simulation gets as far as a count, and a pupil's bot gives up at once. */
const MINDS = { choose: async () => ({ move: 'resign' }) } as unknown as Minds;

/** From one start to the next crash. */
interface Life {
  readonly line: Line;
  readonly wires: Set<Wire>;
  serving?: { readonly http: FastifyInstance; readonly node: Node };
}

export class Machine {
  readonly #world: World;
  #life: Life | null = null;

  constructor(private readonly store: Store) {
    this.#world = store.world;
    void this.#boot();
  }

  crash(): void {
    const life = this.#life;
    if (!life) return;
    this.#life = null;
    life.line.cut();
    for (const wire of life.wires) wire.removeAllListeners().terminate();
    this.#world.after(this.#world.random.below(2500), () => this.#boot());
  }

  /** Null if it is down. If it crashes meanwhile, there is never an answer. */
  async request(options: InjectOptions): Promise<LightMyRequestResponse | null> {
    return (await this.#life?.serving?.http.inject(options)) ?? null;
  }

  async connect(wire: Wire, token: string): Promise<void> {
    const life = this.#life;
    if (!life?.serving) return wire.terminate();
    life.wires.add(wire);
    const players = await playersOfSessions(life.line.db.sql, [hashToken(token)]).catch(() => new Map());
    const [player] = players.values();
    if (!player || wire.readyState !== wire.OPEN) return wire.terminate();
    life.serving.node.connections.add(
      { socket: wire as unknown as WebSocket },
      { player, token },
      'simulated',
    );
  }

  async #boot(): Promise<void> {
    const life: Life = { line: new Line(this.store), wires: new Set() };
    this.#life = life;
    const http = Fastify({ pluginTimeout: 0 });
    const options = { db: life.line.db, minds: MINDS, bots: [], chat: true, commitPause: 10 };
    try {
      const node = await addOnlinePlay(http, { ...options, time: this.#wrongClock(life) });
      await http.ready();
      life.serving = { http, node };
    } catch (error) {
      if ((error as Error).message !== 'simulated') throw error;
      if (this.#life === life) this.crash();
    }
  }

  /** Up to an hour off, and up to 2% fast or slow. */
  #wrongClock(life: Life): Time {
    const world = this.#world;
    const start = world.now + world.random.below(120 * MINUTE) - 60 * MINUTE;
    const rate = 0.98 + 0.04 * world.random.fraction();
    return {
      now: () => start + rate * world.age,
      after: (delay, callback) => world.after(delay / rate, () => this.#life === life && callback()),
    };
  }
}
