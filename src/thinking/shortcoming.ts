import { loadImitator, loadNetwork } from '../engine/net/load.ts';
import { kernelFor } from '../engine/playout/kernel/kernel.ts';
import type { Size } from '../rules/point.ts';

/** Why the engine is not at its best here: it has no WebAssembly at all, or the network has a `NetworkFault`. */
export type Shortcoming = 'no-webassembly' | 'unsupported' | 'not-loaded';

export interface Needs {
  readonly size: Size;
  readonly network: boolean;
  readonly imitator?: boolean;
}

export async function shortcoming(needs: Needs): Promise<Shortcoming | null> {
  if (!kernelFor(needs.size)) return 'no-webassembly';
  const network = needs.imitator ? await loadImitator() : needs.network && (await loadNetwork());
  return !network || network.ok ? null : network.error;
}
