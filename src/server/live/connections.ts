import { isDeepStrictEqual } from 'node:util';
import { SOCKETS_PER_ADDRESS, SOCKETS_PER_PLAYER } from '../../protocol/limits.ts';
import type { Visitor } from '../seating/arrange.ts';
import { hashToken } from '../secrets.ts';
import type { Services } from '../services.ts';
import { playersOfSessions } from '../storage/players.ts';
import { Allowance } from './allowance.ts';
import { CLOSE, Connection, type Line } from './connection.ts';
import { inSlices } from './in-slices.ts';
import type { Rooms } from './rooms.ts';
import type { Topics } from './topics.ts';

/** The sockets of one player, or the nameless ones of one address. */
interface Group {
  readonly members: Set<Connection>;
  readonly allowance: Allowance;
}

/** All the sockets of this node. */
export class Connections {
  readonly #services: Services;
  readonly #rooms: Rooms;
  readonly #topics: Topics;
  readonly #groups = new Map<string, Group>();

  constructor(services: Services, rooms: Rooms, topics: Topics) {
    this.#services = services;
    this.#rooms = rooms;
    this.#topics = topics;
  }

  get all(): Connection[] {
    return [...this.#groups.values()].flatMap(({ members }) => [...members]);
  }

  add(line: Line, visitor: Visitor | null, address: string): void {
    const { socket } = line;
    const key = visitor?.player.id ?? `address ${address}`;
    const group = this.#groups.get(key) ?? { members: new Set(), allowance: new Allowance() };
    if (group.members.size >= (visitor ? SOCKETS_PER_PLAYER : SOCKETS_PER_ADDRESS)) {
      socket.close(CLOSE.misuse, 'too-many-sockets');
      return;
    }
    const owner = visitor
      ? { player: visitor.player, session: hashToken(visitor.token), allowance: group.allowance }
      : { player: null, session: null, allowance: new Allowance() };
    const connection = new Connection(line, owner, this.#rooms, this.#topics, this.#services);
    this.#groups.set(key, group);
    group.members.add(connection);
    this.#services.metrics.sockets.inc();
    socket.on('close', () => {
      group.members.delete(connection);
      if (group.members.size === 0) this.#groups.delete(key);
      this.#services.metrics.sockets.dec();
    });
  }

  /** Drops the dead sockets, and notices what `skipstone admin` has done, which through SQLite sends no notice. */
  checkAll(): Promise<void> {
    return inSlices(this.all, (some) => {
      for (const connection of some) connection.checkAlive();
      return this.#reread(some);
    });
  }

  recheck(player: string): Promise<void> {
    return this.#reread([...(this.#groups.get(player)?.members ?? [])]);
  }

  /** Whoever has been signed out, or has become or ceased to be a moderator, must connect again. */
  async #reread(connections: readonly Connection[]): Promise<void> {
    const sessions = connections.flatMap(({ owner }) => owner.session ?? []);
    const players = await playersOfSessions(this.#services.db.sql, sessions);
    for (const connection of connections) {
      const { owner } = connection;
      if (owner.session === null) continue;
      const now = players.get(owner.session);
      if (!now || now.moderator !== owner.player?.moderator)
        connection.close(CLOSE.restart, 'session-changed');
      // A fresh copy of every player at every check would keep the collector of garbage busy.
      else if (!isDeepStrictEqual(now, owner.player)) owner.player = now;
    }
  }
}
