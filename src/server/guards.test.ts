import { once } from 'node:events';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  MAX_CHAT_LENGTH,
  MAX_MESSAGE_BYTES,
  MESSAGE_BURST,
  RATES,
  SOCKETS_PER_PLAYER,
} from '../protocol/limits.ts';
import { SeatAction } from '../protocol/socket.ts';
import { SECOND } from '../rules/clock.ts';
import { square } from '../rules/point.ts';
import { replay } from '../table/log.ts';
import { crewGame } from './crew.fixtures.ts';
import { startServer } from './server.fixtures.ts';

describe('a page of another site', () => {
  it('can neither open a socket nor change anything', async () => {
    const server = await startServer({ publicUrl: 'https://go.example.org/' });
    const ada = await server.guest('Ada');
    for (const origin of ['https://other.example.org', 'http://127.0.0.1:1', 'null']) {
      ada.headers.origin = origin;
      await expect(ada.connect()).rejects.toThrow('403');
      await expect(ada.call('POST /api/games', {})).rejects.toThrow('bad-origin');
    }
    for (const origin of [new URL(server.url).origin, 'https://go.example.org']) {
      ada.headers.origin = origin;
      await ada.connect();
      await ada.call('POST /api/games', {});
    }
  });

  it('gets no cookie, which is Secure only behind TLS', async () => {
    const server = await startServer();
    const cookie = async (headers) => {
      const client = server.stranger({ headers });
      return (await client.fetch('POST', '/api/me', { name: 'Ada' })).headers.get('set-cookie');
    };
    expect(await cookie({})).toMatch(/^skipstone=[\w-]{43}; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/);
    expect(await cookie({ 'x-forwarded-proto': 'https' })).toContain('; Secure');
  });
});

describe('the limits', () => {
  it('refuse a body that is too large or is not JSON', async () => {
    const { url } = await startServer();
    for (const [body, type, status, error] of [
      [' '.repeat(MAX_MESSAGE_BYTES + 1), 'application/json', 413, 'too-large'],
      ['{', 'application/json', 400, 'bad-request'],
      ['null', 'application/json', 400, 'bad-request'],
      ['{"__proto__": {"rated": true}}', 'application/json', 400, 'bad-request'],
      ['{}', 'text/plain', 400, 'bad-request'],
      ['a=1', 'application/x-www-form-urlencoded', 400, 'bad-request'],
    ]) {
      const response = await fetch(`${url}api/games`, {
        method: 'POST',
        body,
        headers: { 'content-type': type },
      });
      expect([response.status, (await response.json()).error], body).toEqual([status, error]);
    }
  });

  it('let forty pupils behind one address play, and stop one who floods', async () => {
    const server = await startServer();
    const games = await Promise.all(Array.from({ length: 20 }, () => server.game()));
    await Promise.all(games.map(({ play }) => play('E5 C3')));
    const [{ id, black, white }] = games;
    for (let n = 0; n < RATES.player; n++) await (await black.fetch('GET', '/api/none')).text();
    const refused = await black.fetch('GET', '/api/me');
    expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
    await white.call('GET /api/me');
    expect(await white.say(id, 'x'.repeat(MAX_CHAT_LENGTH + 1))).toBe('bad-request');
    for (let n = 0; n < 3 * MESSAGE_BURST; n++) black.send({ type: 'ping', sent: n });
    expect((await once(black.socket, 'close')).map(String)).toEqual(['1008', 'too-fast']);
    white.socket.send(' '.repeat(MAX_MESSAGE_BYTES + 1));
    expect((await once(white.socket, 'close'))[0]).toBe(1009);
  });

  it('bound the sockets of one player', async () => {
    const server = await startServer();
    const ada = await server.guest('Ada');
    for (let n = 0; n < SOCKETS_PER_PLAYER; n++) await server.stranger(ada).connect();
    ada.connect().catch(() => {});
    expect((await once(ada.socket, 'close')).map(String)).toEqual(['1008', 'too-many-sockets']);
  });

  it('drop a reader who does not read, and keep at most a megabyte for it', async () => {
    const server = await startServer();
    const slow = server.stranger();
    await slow.connect();
    slow.socket.pause();
    const [connection] = server.node.connections.all;
    const [socket] = server.http.websocketServer.clients;
    const text = 'x'.repeat(2 ** 16);
    let most = 0;
    for (let sent = 0; sent < 2000 && socket.readyState === socket.OPEN; sent++) {
      most = Math.max(most, socket.bufferedAmount);
      connection.send(text);
    }
    expect(most).toBeLessThan(2 ** 20 + 2 * text.length);
    await once(socket, 'close');
  });
});

describe('the operator', () => {
  it('sees /healthz follow the database', async () => {
    const server = await startServer();
    const health = async () => (await fetch(`${server.url}healthz`)).status;
    expect(await health()).toBe(200);
    await server.db.close();
    expect(await health()).toBe(503);
  });

  it('alone reads /metrics', async () => {
    const [closed, open] = [await startServer(), await startServer({ metricsToken: 'secret' })];
    await (await open.game()).play('E5');
    const read = ({ url }, token) =>
      fetch(`${url}metrics`, { headers: { authorization: `Bearer ${token}` } });
    expect([(await read(closed, 'undefined')).status, (await read(open, 'guess')).status]).toEqual([
      404, 401,
    ]);
    const text = await (await read(open, 'secret')).text();
    for (const line of ['skipstone_sockets 2', 'skipstone_messages_total{answer="done"} 1'])
      expect(text).toContain(line);
  });
});

/** `FUZZ_RUNS=2000` makes a long run of it. */
it('answers any socket message, fails on none, and logs only games that replay', { timeout: 0 }, async () => {
  const server = await startServer();
  const point = fc.oneof(fc.nat(30), fc.constant('pass'));
  const points = fc.array(fc.nat(30), { maxLength: 4 });
  const text = fc.string({ unit: 'binary' });
  const fields = { move: point, otherwise: point, point, moves: points, line: points, marks: points, text };
  const valuesOf = (name) =>
    fields[name] ?? (name === 'dead' ? fc.oneof(fc.boolean(), points) : fc.boolean());
  const action = fc.oneof(
    ...SeatAction.options.map(({ shape: { type, turn, ...rest } }) =>
      fc.record({
        type: fc.constantFrom(...(type.options ?? [type.value])),
        ...(turn && { turn: fc.constant(0) }),
        ...Object.fromEntries(Object.keys(rest).map((name) => [name, valuesOf(name)])),
      }),
    ),
  );
  const damage = fc.oneof(
    { weight: 6, arbitrary: fc.constant(JSON.stringify) },
    fc.nat(99).map((length) => (message) => JSON.stringify(message).slice(0, length)),
    fc.uint8Array().map((bytes) => () => bytes),
    fc.json().map((json) => () => json),
    fc.nat(5000).map((depth) => () => `${'['.repeat(depth)}${']'.repeat(depth)}`),
    fc.tuple(fc.constantFrom('id', 'game', 'action', 'turn', 'move', '__proto__'), fc.jsonValue()).map(
      ([key, value]) =>
        (message) =>
          JSON.stringify(
            key in message
              ? { ...message, [key]: value }
              : { ...message, action: { ...message.action, [key]: value } },
          ),
    ),
  );
  let game = await nextGame();
  let sent = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(2), action, damage), { minLength: 30, maxLength: 30 }),
      async (messages) => {
        if (game.seen.view.phase.kind === 'over') game = await nextGame(game);
        for (const [who, fuzzed, encode] of messages) {
          const client = [game.black, game.white, game.crew[0]][who];
          const action = 'turn' in fuzzed ? { ...fuzzed, turn: game.seen.view.turn } : fuzzed;
          const answer = client.next(({ type }) => type === 'done' || type === 'refused');
          client.socket.send(encode({ type: 'act', id: `f${sent++}`, game: game.id, action }));
          expect((await answer).error).not.toBe('unavailable');
        }
        await server.skip(2 * SECOND);
        const log = await server.node.services.events.readAfter(game.id, 0);
        expect(replay(log.map(({ event }) => event)).ok).toBe(true);
      },
    ),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 30), endOnFailure: true },
  );

  async function nextGame(last) {
    if (!last) return crewGame(server, { size: square(5), frisbee: {}, delay: 0, clock: { system: 'none' } });
    // A restart clears the counts of requests, which a long run would exhaust.
    await server.restart();
    return nextGame();
  }
});
