import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '../protocol/answers.js';

export interface Addresses {
  /** For a browser on this computer. */
  readonly url: string;
  /** For other devices, the likeliest first. None when the server listens on loopback only. */
  readonly networkUrls: readonly string[];
}

/** Home and school networks, as opposed to the bridges of containers and virtual machines. */
const USUAL_NETWORK = /^(192\.168|10)\./;

function ownAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => Number(USUAL_NETWORK.test(b)) - Number(USUAL_NETWORK.test(a)));
}

export function addressesOf({ address, port }: AddressInfo): Addresses {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  if (address === '0.0.0.0' || address === '::') {
    return { url: urlOf('127.0.0.1'), networkUrls: ownAddresses().map(urlOf) };
  }
  return { url: urlOf(address), networkUrls: isLoopback(address) ? [] : [urlOf(address)] };
}
