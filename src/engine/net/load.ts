import { ok, type Result, refuse } from '../../rules/result.ts';
import { IMITATOR_WEIGHTS, NETWORK_KERNEL, NETWORK_WEIGHTS, readAsset } from '../assets.ts';
import { Imitator } from './imitator.ts';
import { Network } from './network.ts';
import { readWeights } from './weights.ts';

/** `unsupported`: WebAssembly is missing or forbidden, or has no SIMD. `not-loaded`: a file did not arrive whole. */
export type NetworkFault = 'unsupported' | 'not-loaded';

type Loading<T> = Promise<Result<T, NetworkFault>>;

/** This thread's network. Files that did not arrive are asked for again at the next call. */
export const loadNetwork = loaderOf(NETWORK_WEIGHTS);

const loadImitatorsBlocks = loaderOf(IMITATOR_WEIGHTS);

export async function loadImitator(): Loading<Imitator> {
  const [base, blocks] = await Promise.all([loadNetwork(), loadImitatorsBlocks()]);
  if (!base.ok) return base;
  return blocks.ok ? ok(new Imitator(base.value, blocks.value)) : blocks;
}

function loaderOf(weights: URL): () => Loading<Network> {
  let loading: Loading<Network> | undefined;
  return () => {
    loading ??= load(weights).catch(() => {
      loading = undefined;
      return refuse('not-loaded');
    });
    return loading;
  };
}

async function load(weights: URL): Loading<Network> {
  const module = compile(await readAsset(NETWORK_KERNEL));
  return module ? ok(new Network(module, readWeights(await readAsset(weights)))) : refuse('unsupported');
}

function compile(code: ArrayBuffer): WebAssembly.Module | null {
  try {
    return new WebAssembly.Module(code);
  } catch {
    return null;
  }
}
