// Pairs of clients that play legal games over real sockets.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../src/engine/random.ts';
import type { NewGameRequest } from '../../src/protocol/requests.ts';
import type { SeatAction } from '../../src/protocol/socket.ts';
import { MINUTE, SECOND } from '../../src/rules/clock.ts';
import { type Move, square } from '../../src/rules/point.ts';
import { legalPoints, play, startPosition, termsFor } from '../../src/rules/position.ts';
import { positionOf } from '../../src/rules/record.ts';
import { unwrap } from '../../src/rules/result.ts';
import { Client } from '../../src/server/client.fixtures.ts';
import { classroomOf, type ServerProcess } from '../servers.ts';
import { BareSocket } from './bare-socket.ts';

export interface Pair {
  readonly id: string;
  /** Black, then White. With two nodes they are on different ones. */
  readonly players: readonly Client[];
  readonly sockets: readonly BareSocket[];
  readonly script: readonly Move[];
  turn: number;
  /** Sends an action. Gives the milliseconds until the other player had its table, once it is acknowledged too. */
  act(player: number, action: SeatAction): Promise<number>;
}

const CLOCK = { system: 'fischer', main: 30 * MINUTE, increment: 10 * SECOND } as const;
const SCRIPTS = 10;
const SEATED_AT_ONCE = 20;

let players = 0;

/** Each new client goes to the next node. */
export function newClient(nodes: readonly ServerProcess[]): Client {
  const client = new Client(nodes[players % nodes.length].url);
  client.headers['x-forwarded-for'] = classroomOf(players++);
  return client;
}

/** Random legal moves. Nobody passes twice running, so the game goes on. */
function scriptOf(lines: number, length: number, seed: number): Move[] {
  const random = new Random(seed);
  let position = startPosition(termsFor(square(lines)));
  return Array.from({ length }, () => {
    const move = random.pick(legalPoints(position)) ?? 'pass';
    position = unwrap(play(position, move));
    return move;
  });
}

/** Resolves once the player has the game's table. */
function watch({ url, headers }: Client, game: string): Promise<BareSocket> {
  const socket = new BareSocket(url, headers);
  return new Promise((resolve, reject) => {
    socket.onEnd = reject;
    socket.onMessage = (message) => {
      if (message.includes('"type":"hello"')) socket.send({ type: 'watch', game });
      else if (message.includes('"type":"table"')) resolve(socket);
      else if (message.includes('"type":"unwatched"')) reject(new Error(message));
    };
  });
}

/** A message is not parsed, only searched for the words that are awaited. */
function actingThrough(sockets: readonly BareSocket[], game: string): Pair['act'] {
  let hear = (_player: number, _message: string): void => {};
  let fail = (_error: Error): void => {};
  for (const [player, socket] of sockets.entries()) {
    socket.onMessage = (message) => hear(player, message);
    socket.onEnd = (cause) => fail(cause);
  }

  return (sender, action) =>
    new Promise((resolve, reject) => {
      const sent = performance.now();
      const table = 'turn' in action ? `"turn":${action.turn + 1},` : '"type":"table"';
      let [isDone, delay] = [false, -1];
      fail = reject;
      hear = (player, message) => {
        if (player !== sender)
          delay = delay < 0 && message.includes(table) ? performance.now() - sent : delay;
        else if (message.includes('"type":"refused"')) reject(new Error(message));
        else isDone ||= message.includes('"type":"done"');
        if (isDone && delay >= 0) resolve(delay);
      };
      sockets[sender].send({ type: 'act', id: randomUUID(), game, action });
    });
}

export async function seatPairs(
  nodes: readonly ServerProcess[],
  count: number,
  lines: number,
  moves: number,
): Promise<Pair[]> {
  const scripts = Array.from({ length: SCRIPTS }, (_, seed) => scriptOf(lines, moves, seed));
  const settings: NewGameRequest = { size: square(lines), clock: CLOCK, seat: 'black', rated: true };
  const pairs: Pair[] = [];

  async function seat(script: Move[]): Promise<Pair> {
    const [black, white] = [newClient(nodes), newClient(nodes)];
    const { id, links } = await black.call('POST /api/games', settings);
    await white.call('POST /api/games/:id/join', { token: links.white }, id);
    const sockets = await Promise.all([watch(black, id), watch(white, id)]);
    return { id, players: [black, white], sockets, script, turn: 0, act: actingThrough(sockets, id) };
  }

  while (pairs.length < count) {
    const length = Math.min(SEATED_AT_ONCE, count - pairs.length);
    pairs.push(...(await Promise.all(Array.from({ length }, (_, index) => seat(scripts[index % SCRIPTS])))));
  }
  return pairs;
}

/** Plays the next move, and gives the milliseconds from sending it to the opponent's receiving it. */
export function playMove(pair: Pair): Promise<number> {
  const turn = pair.turn++;
  return pair.act(turn % 2, { type: 'play', turn, move: pair.script[turn] });
}

/** Each pair moves once a `period`, at a moment of its own. A move that is held up counts its wait too. */
export async function playSteadily(
  pairs: readonly Pair[],
  rounds: number,
  period: number,
): Promise<number[]> {
  const random = new Random(1);
  const start = performance.now();
  const delays: number[] = [];
  await Promise.all(
    pairs.map(async (pair) => {
      const phase = random.fraction() * period;
      for (let round = 0; round < rounds; round++) {
        const early = start + phase + round * period - performance.now();
        if (early > 0) await sleep(early);
        delays.push((await playMove(pair)) + Math.max(0, -early));
      }
    }),
  );
  return delays.sort((a, b) => a - b);
}

export async function finish(pairs: readonly Pair[]): Promise<void> {
  await Promise.all(pairs.map(({ act }) => act(0, { type: 'resign' })));
  for (const socket of pairs.flatMap(({ sockets }) => sockets)) socket.close();
}

/** Games in which a client answers `search` at once, so that it always has a move to think about. */
export async function keepBotsThinking(
  nodes: readonly ServerProcess[],
  count: number,
): Promise<() => Promise<number>> {
  const random = new Random(2);
  const games: { client: Client; id: string }[] = [];
  let answers = 0;
  while (games.length < count) {
    const client = newClient(nodes);
    const { id } = await client.call('POST /api/games', { size: square(19), bots: { black: 'search' } });
    await client.connect();
    client.on('message', ({ type }) => {
      const view = client.games.get(id)?.view;
      if (type !== 'table' || view?.record.toPlay !== 'white' || view.phase.kind !== 'playing') return;
      const move = random.pick(legalPoints(positionOf(view.record)));
      client.send({
        type: 'act',
        id: `t${view.turn}`,
        game: id,
        action: { type: 'play', turn: view.turn, move },
      });
      answers++;
    });
    await client.watch(id);
    games.push({ client, id });
  }
  return async () => {
    await Promise.all(games.map(({ client, id }) => client.act(id, { type: 'resign' })));
    for (const { client } of games) client.socket?.terminate();
    return answers;
  };
}
