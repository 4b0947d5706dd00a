import { expect, it } from 'vitest';
import { addressesOf } from './addresses.ts';

const INTERFACES = {
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  wlan0: [
    { address: '192.0.2.7', family: 'IPv4', internal: false },
    { address: 'fe80::1', family: 'IPv6', internal: false },
  ],
};

it.each([
  ['127.0.0.1', 'http://127.0.0.1:8019/', []],
  ['::1', 'http://[::1]:8019/', []],
  ['0.0.0.0', 'http://127.0.0.1:8019/', ['http://192.0.2.7:8019/']],
  ['::', 'http://127.0.0.1:8019/', ['http://192.0.2.7:8019/']],
])('a server on %s is at %s, and for others at %j', (address, here, nearby) => {
  expect(addressesOf({ address, port: 8019 }, INTERFACES)).toEqual({ here, nearby });
});
