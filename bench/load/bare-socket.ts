// The library's sockets make a buffer for every read, and keep it long enough to be promoted. With ten thousand of them
// the benchmark stood still every few seconds to collect its garbage, and took that for a delay of the server's.
import { randomBytes } from 'node:crypto';
import { connect, type Socket } from 'node:net';
import { SOCKET_PATH } from '../../src/protocol/routes.ts';
import type { ClientMessage } from '../../src/protocol/socket.ts';

/** The first byte of a frame that is a whole message, by RFC 6455. */
const FRAME = { text: 0x81, ping: 0x89, pong: 0x8a };

/** In a frame's second byte: that the length is in the next two, or the next eight. */
const LENGTH = { short: 126, long: 127 };

const MASKED = 0x80;
const MASK = randomBytes(4);
const READ_BUFFER = Buffer.alloc(64 * 1024);

/** As much of a WebSocket client as a player needs. Bytes are read as Latin-1, so search messages only for ASCII. */
export class BareSocket {
  onMessage = (_text: string): void => {};
  onEnd = (_cause: Error): void => {};
  readonly #socket: Socket;
  #unread = '';
  #isOpen = false;

  /** The first message says that the socket is open. */
  constructor(url: string, headers: Readonly<Record<string, string>>) {
    const { host, hostname, port } = new URL(url);
    const callback = (length: number): boolean => this.#read(READ_BUFFER.toString('latin1', 0, length));
    const onread = { buffer: READ_BUFFER, callback };
    this.#socket = connect({ host: hostname, port: Number(port), noDelay: true, onread })
      .on('error', (error) => this.onEnd(error))
      .on('close', () => this.onEnd(new Error('A socket was closed')));
    const fields = Object.entries({
      ...headers,
      host,
      connection: 'upgrade',
      upgrade: 'websocket',
      'sec-websocket-version': '13',
      'sec-websocket-key': randomBytes(16).toString('base64'),
    }).map(([name, value]) => `${name}: ${value}\r\n`);
    this.#socket.write(`GET ${SOCKET_PATH} HTTP/1.1\r\n${fields.join('')}\r\n`);
  }

  send(message: ClientMessage): void {
    this.#write(FRAME.text, Buffer.from(JSON.stringify(message)));
  }

  close(): void {
    this.#socket.destroy();
  }

  #write(kind: number, payload: Buffer): void {
    const { length } = payload;
    const size = length < LENGTH.short ? [MASKED | length] : [MASKED | LENGTH.short, length >> 8, length];
    for (let at = 0; at < length; at++) payload[at] ^= MASK[at % MASK.length];
    this.#socket.write(Buffer.concat([Buffer.from([kind, ...size]), MASK, payload]));
  }

  #read(bytes: string): true {
    this.#unread += bytes;
    while (this.#isOpen ? this.#takeFrame() : this.#takeHandshake());
    return true;
  }

  /** False until all of it has come, as with a frame. */
  #takeHandshake(): boolean {
    const end = this.#unread.indexOf('\r\n\r\n');
    if (end < 0) return false;
    if (!this.#unread.startsWith('HTTP/1.1 101')) return this.#fail(this.#unread.split('\r\n')[0]);
    this.#unread = this.#unread.slice(end + 4);
    this.#isOpen = true;
    return true;
  }

  #takeFrame(): boolean {
    const bytes = this.#unread;
    const [kind, size] = [bytes.charCodeAt(0), bytes.charCodeAt(1)];
    const start = size === LENGTH.short ? 4 : 2;
    if (bytes.length < start) return false;
    if (size === LENGTH.long) return this.#fail('A message is longer than 64 kB');
    const end = start + (size === LENGTH.short ? bytes.charCodeAt(2) * 256 + bytes.charCodeAt(3) : size);
    if (bytes.length < end) return false;
    const payload = bytes.slice(start, end);
    this.#unread = bytes.slice(end);
    if (kind === FRAME.text) this.onMessage(payload);
    else if (kind === FRAME.ping) this.#write(FRAME.pong, Buffer.from(payload, 'latin1'));
    else return this.#fail('The server has closed a socket');
    return true;
  }

  #fail(cause: string): false {
    this.#socket.destroy(new Error(cause));
    return false;
  }
}
