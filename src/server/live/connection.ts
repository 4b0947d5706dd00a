import type { Writable } from 'node:stream';
import type { RawData, WebSocket } from 'ws';
import type { ErrorCode } from '../../protocol/errors.ts';
import { MESSAGE_BURST, TOPICS_EACH, WATCHES_EACH } from '../../protocol/limits.ts';
import { ClientMessage, type ServerMessage } from '../../protocol/socket.ts';
import { errorBodyOf } from '../error-body.ts';
import { asRefusal, parse, Refused } from '../refused.ts';
import type { Services } from '../services.ts';
import type { StoredPlayer } from '../storage/players.ts';
import type { Allowance } from './allowance.ts';
import type { Client } from './audience.ts';
import { act, type Request, say, speak } from './requests.ts';
import type { Rooms, Visit } from './rooms.ts';
import type { Follower, Topics } from './topics.ts';

/** In bytes. A client that leaves more unread is dropped, and catches up when it connects again. */
const MAX_UNREAD = 1024 * 1024;

/** WebSocket close codes. */
export const CLOSE = { restart: 1012, misuse: 1008 };

export interface Owner {
  player: StoredPlayer | null;
  /** The hash of the session's token. */
  readonly session: string | null;
  readonly allowance: Allowance;
}

export interface Line {
  readonly socket: WebSocket;
  /** What the socket writes to. */
  readonly stream?: Writable;
}

/** One WebSocket. Its messages are carried out in the order of their arrival. */
export class Connection implements Client, Follower {
  readonly owner: Owner;
  isHidden = false;
  readonly #socket: WebSocket;
  readonly #stream: Writable | undefined;
  readonly #services: Services;
  readonly #rooms: Rooms;
  readonly #topics: Topics;
  readonly #followed = new Set<string>();
  readonly #visits = new Map<string, Visit>();
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;
  #refusedInARow = 0;
  #heard = true;

  constructor({ socket, stream }: Line, owner: Owner, rooms: Rooms, topics: Topics, services: Services) {
    this.owner = owner;
    this.#socket = socket;
    this.#stream = stream;
    this.#rooms = rooms;
    this.#topics = topics;
    this.#services = services;
    socket.on('message', (data) => this.#receive(data));
    socket.on('ping', () => this.#dropIfSlow());
    socket.on('pong', () => {
      this.#heard = true;
    });
    socket.on('close', () => this.#inOrder(async () => this.#unwatchAll()));
    this.#reply({ type: 'hello', now: services.time.now() });
  }

  get player(): StoredPlayer | null {
    return this.owner.player;
  }

  send(text: string): void {
    if (this.#dropIfSlow()) return;
    // Each write is a system call, so a table and its acknowledgement share one.
    const stream = this.#stream;
    if (stream?.writableCorked === 0) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    this.#socket.send(text);
  }

  sendIfKeepingUp(text: string): void {
    if (this.#socket.bufferedAmount < MAX_UNREAD / 16) this.send(text);
  }

  lose(game: string): void {
    this.#unwatch(game);
    this.#reply({ type: 'unwatched', game, error: 'not-found' });
  }

  drop(topic: string, error: ErrorCode): void {
    this.#unfollow(topic);
    this.#reply({ type: 'unfollowed', topic, error });
  }

  /** Drops a peer that has said nothing since the last check, as a phone does that has left the network. */
  checkAlive(): void {
    if (this.#heard) this.#socket.ping();
    else this.#socket.terminate();
    this.#heard = false;
  }

  close(code: number, reason: string): void {
    this.#socket.close(code, reason);
  }

  #receive(data: RawData): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    this.#heard = true;
    const now = this.#services.time.now();
    const isAllowed = this.owner.allowance.take(now) && this.#waiting < MESSAGE_BURST;
    this.#refusedInARow = isAllowed ? 0 : this.#refusedInARow + 1;
    if (this.#refusedInARow > MESSAGE_BURST) this.close(CLOSE.misuse, 'too-fast');
    const sent = parseJson(String(data));
    try {
      if (!isAllowed) throw new Refused('too-fast');
      const message = parse(ClientMessage, sent);
      if (message.type === 'ping') this.#reply({ type: 'pong', sent: message.sent, now });
      else this.#inOrder(() => this.#carryOut(message).catch((error) => this.#refuse(message, error)));
    } catch (error) {
      this.#refuse(sent, error);
    }
  }

  #inOrder(task: () => Promise<void>): void {
    this.#waiting++;
    this.#queue = this.#queue.then(task).finally(() => this.#waiting--);
  }

  async #carryOut(message: Exclude<ClientMessage, { type: 'ping' }>): Promise<void> {
    if (message.type === 'visibility') return this.#setHidden(message.hidden);
    if (message.type === 'watch') return this.#watch(message.game);
    if (message.type === 'unwatch') return this.#unwatch(message.game);
    if (message.type === 'follow') return this.#follow(message.topic);
    if (message.type === 'unfollow') return this.#unfollow(message.topic);
    if (message.type === 'speak') return speak(this.#services, this.#seatIn(message.game), message.sound);
    const { id } = message;
    if (message.type === 'do') await this.#topics.act(message.topic, this, message.deed, id);
    else if (message.type === 'act')
      await act(this.#services, { id, ...this.#seatIn(message.game) }, message.action);
    else await say(this.#services, { id, ...this.#seatIn(message.game) }, message.text);
    this.#services.metrics.answers.inc({ answer: 'done' });
    this.#reply({ type: 'done', id });
  }

  #seatIn(game: string): Omit<Request, 'id'> {
    const { player } = this;
    const room = this.#visits.get(game)?.room;
    if (!player) throw new Refused('signed-out');
    if (!room) throw new Refused('not-watching');
    return { room, player };
  }

  #setHidden(hidden: boolean): void {
    this.isHidden = hidden;
    for (const { room } of this.#visits.values()) room.vouchForPlayers();
  }

  async #watch(game: string): Promise<void> {
    if (this.#visits.size >= WATCHES_EACH && !this.#visits.has(game)) throw new Refused('too-many-watches');
    const visit = await this.#rooms.visit(game);
    this.#visits.get(game)?.release();
    this.#visits.set(game, visit);
    visit.room.enter(this);
  }

  #unwatch(game: string): void {
    const visit = this.#visits.get(game);
    this.#visits.delete(game);
    visit?.room.leave(this);
    visit?.release();
  }

  #follow(topic: string): Promise<void> {
    if (this.#followed.size >= TOPICS_EACH && !this.#followed.has(topic))
      throw new Refused('too-many-watches');
    this.#followed.add(topic);
    return this.#topics.follow(topic, this);
  }

  #unfollow(topic: string): void {
    this.#followed.delete(topic);
    this.#topics.unfollow(topic, this);
  }

  #unwatchAll(): void {
    for (const topic of this.#followed) this.#unfollow(topic);
    for (const game of this.#visits.keys()) this.#unwatch(game);
  }

  /** `sent` may be any JSON at all. The answer names it as well as it can. */
  #refuse(sent: unknown, cause: unknown): void {
    const { error, message } = errorBodyOf(asRefusal(cause, this.#services.log));
    const { type, game, topic, id } = (sent ?? {}) as Record<string, unknown>;
    this.#services.metrics.answers.inc({ answer: error });
    if (type === 'watch' && typeof game === 'string') {
      this.#unwatch(game);
      this.#reply({ type: 'unwatched', game, error });
    } else if (type === 'follow' && typeof topic === 'string') this.drop(topic, error);
    else this.#reply({ type: 'refused', id: typeof id === 'string' ? id : null, error, message });
  }

  #reply(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  /** Whether the socket is no longer of use. */
  #dropIfSlow(): boolean {
    if (this.#socket.readyState !== this.#socket.OPEN) return true;
    if (this.#socket.bufferedAmount <= MAX_UNREAD) return false;
    this.#services.metrics.slowReaders.inc();
    this.#socket.terminate();
    return true;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
