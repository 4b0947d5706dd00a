import type { AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export interface Addresses {
  /** For a browser on this computer. */
  readonly here: string;
  /** For other devices, when the server listens on every interface. */
  readonly nearby: readonly string[];
}

export function addressesOf(
  { address, port }: AddressInfo,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
): Addresses {
  const url = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (address !== '0.0.0.0' && address !== '::') return { here: url(address), nearby: [] };
  const outward = Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return { here: url('127.0.0.1'), nearby: outward.map((entry) => url(entry.address)) };
}
