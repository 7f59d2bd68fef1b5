import { readUpTo } from './limits.js';

/** A record as the last part of a URL: its version, a dot, and its SGF deflated in base64url. */
const VERSION = '1';

/** Browsers take far longer addresses, but mail and chat programs begin to cut them. */
const LONGEST_LINK = 60_000;
/** Stops a short link from unpacking to fill the memory. */
const MOST_BYTES = 10_000_000;

export class LinkError extends Error {
  override readonly name = 'LinkError';

  constructor(readonly code: 'too-long' | 'damaged' | 'newer-version') {
    super(`The link cannot be used: ${code}.`);
  }
}

async function pipe(bytes: BlobPart, through: GenericTransformStream): Promise<Uint8Array> {
  const piped = await readUpTo(new Blob([bytes]).stream().pipeThrough(through), MOST_BYTES);
  if (!piped) throw new LinkError('too-long');
  return piped;
}

export async function packSgf(sgf: string): Promise<string> {
  const bytes = new TextEncoder().encode(sgf);
  if (bytes.length > MOST_BYTES) throw new LinkError('too-long');
  const packed = await pipe(bytes, new CompressionStream('deflate'));
  if ((packed.length * 4) / 3 > LONGEST_LINK) throw new LinkError('too-long');
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function unpackSgf(text: string): Promise<string> {
  const [, version, data] = /^(\d+)\.(.*)$/.exec(text) ?? [];
  if (version !== VERSION) {
    throw new LinkError(Number(version) > Number(VERSION) ? 'newer-version' : 'damaged');
  }
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const packed = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return new TextDecoder().decode(await pipe(packed, new DecompressionStream('deflate')));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged');
  }
}
