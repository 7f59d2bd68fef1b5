import { fromBase64 } from '../../net/bytes.js';
import { readNetworkFile } from '../../net/file.js';
import { Network } from '../../net/network.js';
import { GoNetwork } from './go-network.js';

let own: GoNetwork | undefined;
const brought = new WeakMap<Uint8Array, GoNetwork>();

/** The network that comes with kokyu. A thread has one, so read its answers straight after `look`. */
export async function loadOwnGoNetwork(): Promise<GoNetwork> {
  own ??= await loadGoNetworkFile(fromBase64((await import('../../net/built/go.js')).default));
  return own;
}

/** From a file that training/ wrote. */
export async function loadGoNetworkFile(file: Uint8Array): Promise<GoNetwork> {
  return new GoNetwork(await Network.create(readNetworkFile(file)));
}

/** From a user's .bin.gz or .txt.gz file. Throws a `ModelError` if it cannot be used. */
export async function loadKataGoNetwork(file: Uint8Array): Promise<GoNetwork> {
  const known = brought.get(file);
  if (known) return known;
  const { readKataGoFile } = await import('./katago-file.js');
  const network = new GoNetwork(await Network.create(await readKataGoFile(file)));
  brought.set(file, network);
  return network;
}
