// This file has to stay two folders below the package, as the bundled command line is, for these paths to hold.

export const NETWORK_WEIGHTS = new URL('../../assets/network.bin', import.meta.url);
export const IMITATOR_WEIGHTS = new URL('../../assets/imitator.bin', import.meta.url);
export const NETWORK_KERNEL = new URL('../../assets/network.wasm', import.meta.url);

/** From the disk in Node, and from the app's host in a browser. */
export async function readAsset(url: URL): Promise<ArrayBuffer> {
  if (url.protocol === 'file:')
    return new Uint8Array(await process.getBuiltinModule('node:fs/promises').readFile(url)).buffer;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);
  return response.arrayBuffer();
}
