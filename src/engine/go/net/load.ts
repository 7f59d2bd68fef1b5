import { Network } from '../../net/network.js';
import { GoNetwork } from './go-network.js';

const brought = new WeakMap<Uint8Array, GoNetwork>();

/** From a user's .bin.gz or .txt.gz file. Throws a `ModelError` if it cannot be used. */
export async function loadKataGoNetwork(file: Uint8Array): Promise<GoNetwork> {
  const known = brought.get(file);
  if (known) return known;
  const { readKataGoFile } = await import('./katago-file.js');
  const network = new GoNetwork(await Network.create(await readKataGoFile(file)));
  brought.set(file, network);
  return network;
}
