// Our own network file, which training/graph.py writes: a mark, a version, the length of a JSON
// header, the header, and then every tensor in the header's order as 16-bit multiples of its step.
import { ModelError } from '../model-error.js';
import { fromBase64 } from './bytes.js';
import type { Graph } from './graph.js';
import { Network } from './network.js';

const MARK = 'KOKYUNET';
const VERSION = 1;
const HEADER_START = MARK.length + 8;

/** Imports a network file that scripts/embed.js has wrapped, in base 64. */
export type NetworkModule = () => Promise<{ default: string }>;

const loaded = new Map<NetworkModule, Network>();

function readNetworkFile(bytes: Uint8Array): Graph {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const mark = new TextDecoder().decode(bytes.subarray(0, MARK.length));
  if (mark !== MARK || view.getUint32(MARK.length, true) !== VERSION) {
    throw new ModelError(`it is not a kokyu network of version ${VERSION}`);
  }
  let at = HEADER_START + view.getUint32(MARK.length + 4, true);
  const header = new TextDecoder().decode(bytes.subarray(HEADER_START, at));
  return JSON.parse(header, (_, value) => {
    if (value.step === undefined) return value;
    const tensor = new Float32Array(value.length);
    for (let index = 0; index < tensor.length; index++, at += 2) {
      tensor[index] = view.getInt16(at, true) * value.step;
    }
    return tensor;
  });
}

export async function loadNetworkFile(file: Uint8Array): Promise<Network> {
  return Network.create(readNetworkFile(file));
}

/** A network that comes with kokyu. A thread has one, so read its answers straight after `run`. */
export async function loadOwnNetwork(module: NetworkModule): Promise<Network> {
  const network =
    loaded.get(module) ?? (await loadNetworkFile(fromBase64((await module()).default)));
  loaded.set(module, network);
  return network;
}
