// A client that never gives up: it reconnects to any node, and repeats what has not been answered.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/engine/random.ts';
import type { Routes } from '../../src/protocol/routes.ts';
import type { SeatAction } from '../../src/protocol/socket.ts';
import { legalPoints, type Turn } from '../../src/rules/position.ts';
import { positionOf } from '../../src/rules/record.ts';
import { Client, type Watched } from '../../src/server/client.fixtures.ts';
import { classroomOf, type ServerProcess } from '../servers.ts';

/** All that the clients of one game were told. */
export interface Told {
  readonly id: string;
  /** The commands that were answered with `done`, by the receipt that the log should have for each. */
  readonly done: Map<string, SeatAction>;
  /** Every turn that anyone was shown, by its number. */
  readonly turns: Map<number, Set<string>>;
  readonly results: Set<string>;
}

export interface World {
  readonly nodes: readonly ServerProcess[];
  readonly random: Random;
  readonly actors: Set<Actor>;
  readonly counts: Record<string, number>;
  /** Set when the run is over, whatever has become of the games. */
  isOver: boolean;
}

/** How many stones a game lasts before its players start to pass. */
const GAME_LENGTH = 24;
const RETRY_PAUSE = 100;
const PASSING_TROUBLES = ['unavailable', 'not-watching', 'too-fast'];

export const describeTurn = ({ color, move, aim }: Turn): string => `${color} ${move} ${aim ?? ''}`;

let born = 0;

export class Actor {
  readonly client: Client;
  readonly #world: World;
  #player = '';
  #sent = 0;

  constructor(world: World) {
    this.#world = world;
    this.client = new Client(world.nodes[0].url);
    this.client.headers['x-forwarded-for'] = classroomOf(born++);
  }

  async signUp(rank: number): Promise<this> {
    this.#player = (await this.call('POST /api/me', { name: 'Player', rank })).id;
    return this;
  }

  call<Name extends keyof Routes>(
    name: Name,
    body?: Routes[Name]['body'],
    id?: string,
  ): Promise<Routes[Name]['answer']> {
    return this.#persist(() => this.client.call(name, body, id));
  }

  /** Plays its part, as a player or in a crew, until it has been told the result. */
  async play(told: Told): Promise<void> {
    const { client } = this;
    const { random, actors } = this.#world;
    client.on('message', ({ type }) => {
      const { view, info } = client.games.get(told.id) ?? {};
      if (type === 'game' && info?.result) told.results.add(info.result);
      for (const [number, turn] of (type === 'table' && view?.record.turns.entries()) || [])
        told.turns.set(number, (told.turns.get(number) ?? new Set<string>()).add(describeTurn(turn)));
    });
    actors.add(this);
    try {
      for (;;) {
        const seen = await this.#persist(() => this.#follow(told.id));
        if (seen.info.status === 'over') return;
        const action = seen.view && choose(seen, random);
        if (action) await this.#send(told, action);
        await sleep(50 + random.below(150));
      }
    } finally {
      actors.delete(this);
      client.socket?.terminate();
    }
  }

  async #follow(id: string): Promise<Watched> {
    const { client } = this;
    if (this.#world.isOver) throw new Error('The run is over');
    const isOpen = client.socket?.readyState === client.socket?.OPEN;
    return (isOpen && client.games.get(id)) || client.watch(id);
  }

  async #send(told: Told, action: SeatAction): Promise<void> {
    const { random, counts } = this.#world;
    const id = `c${this.#sent++}`;
    const trick = random.below(12);
    const others: Promise<unknown>[] = [];
    if (trick === 0) others.push(this.#sendAside(told, action, id));
    if (trick === 1 && 'move' in action)
      others.push(this.#sendAside(told, { ...action, move: 'pass' }, `${id}x`));
    if (others.length > 0) counts[trick === 0 ? 'repeated commands' : 'raced commands']++;
    await this.#persist(async () => {
      await this.#follow(told.id);
      await this.#note(told, action, id, this.client);
    });
    await Promise.all(others);
  }

  /** Through a second socket, perhaps on another node, and only once. */
  async #sendAside(told: Told, action: SeatAction, id: string): Promise<void> {
    const twin = new Client(this.#world.random.pick(this.#world.nodes).url);
    Object.assign(twin.headers, this.client.headers);
    try {
      await twin.connect();
      twin.send({ type: 'watch', game: told.id });
      await this.#note(told, action, id, twin);
    } catch {
      // The first socket carries on.
    }
    twin.socket?.terminate();
  }

  async #note(told: Told, action: SeatAction, id: string, client: Client): Promise<void> {
    const answer = await client.act(told.id, action, id);
    if (PASSING_TROUBLES.includes(answer)) throw new Error(answer);
    if (answer === 'done') told.done.set(`${this.#player} ${id}`, action);
  }

  async #persist<T>(attempt: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (this.#world.isOver) throw error;
        this.client.socket?.terminate();
        this.client.url = this.#world.random.pick(this.#world.nodes).url;
        await sleep(RETRY_PAUSE + this.#world.random.below(RETRY_PAUSE));
      }
    }
  }
}

function choose({ role, view }: Watched, random: Random): SeatAction | null {
  const { turn, phase, record, team } = view;
  const anyMove = () => random.pick(legalPoints(positionOf(record))) ?? 'pass';
  if (role === 'black-crew')
    return team?.stage === 'idle'
      ? null
      : { type: 'crew-mark', turn, moves: [anyMove(), anyMove()], rejected: true };
  if (role !== 'black' && role !== 'white') return null;
  if (phase.kind === 'counting')
    return phase.accepted[role] ? null : { type: 'accept', turn, dead: phase.dead };
  if ((phase.kind !== 'playing' && phase.kind !== 'placing') || record.toPlay !== role) return null;
  // A player with a short clock lets it run out.
  if (view.setup.clock.system === 'byo-yomi' && turn > GAME_LENGTH / 2) return null;
  if (turn > 1.5 * GAME_LENGTH) return { type: 'resign' };
  const move = turn < GAME_LENGTH ? anyMove() : 'pass';
  if (team?.stage === 'pending') return null;
  return { type: team?.stage === 'open' ? 'propose' : 'play', turn, move };
}
