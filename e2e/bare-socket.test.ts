// The load benchmark's figures are only as true as its sockets.
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { BareSocket } from '../bench/load/bare-socket.ts';

async function connected(options = {}) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, ...options });
  await once(server, 'listening');
  const socket = new BareSocket(`http://127.0.0.1:${server.address().port}/`, { cookie: 'a=b' });
  onTestFinished(() => {
    socket.close();
    server.close();
  });
  return { server, socket, ending: new Promise((resolve) => Object.assign(socket, { onEnd: resolve })) };
}

it('trades messages of every length with a real server, however they are cut, and answers pings', async () => {
  const { server, socket, ending } = await connected();
  const [peer, request] = await once(server, 'connection');
  expect(request.headers.cookie).toBe('a=b');

  const texts = [0, 1, 125, 126, 127, 256, 65_535, 65_535, 3].map((length) => 'x'.repeat(length));
  const heard = [];
  socket.onMessage = (text) => heard.push(text);
  for (const text of texts) peer.send(text);
  peer.ping('there?');
  expect(String((await once(peer, 'pong'))[0])).toBe('there?');
  expect(heard).toEqual(texts);

  for (const length of [0, 99, 100, 101, 1000]) {
    const message = { type: 'watch', game: 'g'.repeat(length) };
    socket.send(message);
    expect(JSON.parse((await once(peer, 'message'))[0])).toEqual(message);
  }
  peer.close();
  expect(await ending).toEqual(new Error('The server has closed a socket'));
});

it('says why it was not let in', async () => {
  const { ending } = await connected({ verifyClient: () => false });
  expect(await ending).toEqual(new Error('HTTP/1.1 401 Unauthorized'));
});
