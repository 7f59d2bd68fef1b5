import { fromBase64 } from './bytes.js';
import { readNetworkFile } from './file.js';
import { Network } from './network.js';

const FILES = {
  blockgo: () => import('./built/blockgo.js'),
  go: () => import('./built/go.js'),
  margo: () => import('./built/margo.js'),
};
type Learnt = keyof typeof FILES;

const loaded = new Map<Learnt, Network>();

export function isLearnt(game: string): game is Learnt {
  return Object.hasOwn(FILES, game);
}

/** From a file that training/ wrote. */
export async function loadNetworkFile(file: Uint8Array): Promise<Network> {
  return Network.create(readNetworkFile(file));
}

/** The network that comes with kokyu. A thread has one, so read its answers straight after `run`. */
export async function loadOwnNetwork(game: Learnt): Promise<Network> {
  const network =
    loaded.get(game) ?? (await loadNetworkFile(fromBase64((await FILES[game]()).default)));
  loaded.set(game, network);
  return network;
}
