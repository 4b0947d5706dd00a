import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { onTestFinished } from 'vitest';

/** One person's line to a server on this machine, which a test can spoil. With OpenSSL's path it ends TLS. */
export async function startRelay(serverUrl: string, openssl?: string) {
  const sockets = new Set<Socket>();
  let state: 'sound' | 'deaf' | 'cut' = 'sound';

  function relay(near: Socket) {
    if (state === 'cut') return void near.destroy();
    const far = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    near.pipe(far);
    far.on('data', (data) => state === 'sound' && near.write(data));
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(one);
      one.on('error', () => {}).on('close', () => other.end());
    }
  }

  function cut() {
    state = 'cut';
    for (const socket of sockets) socket.destroy();
  }

  const listener = openssl ? createTlsServer(selfSigned(openssl), relay) : createServer(relay);
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    cut();
    listener.close();
  });

  return {
    address: `${openssl ? 'https' : 'http'}://club.test:${(listener.address() as AddressInfo).port}/`,
    cut,
    /** The server still hears, but its answers are lost. */
    deafen() {
      state = 'deaf';
    },
    mend() {
      state = 'sound';
    },
  };
}

function selfSigned(openssl: string) {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=club.test -keyout -';
  const pem = execFileSync(openssl, request.split(' '), { stdio: 'pipe' });
  return { key: pem, cert: pem };
}
