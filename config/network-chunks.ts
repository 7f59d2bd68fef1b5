import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { Rolldown } from 'vite';

/**
 * Names chunks by `pattern`, but for the networks. Node's build and the element's both write those
 * to the same files, so that the package holds them once for the two.
 */
export function sharingNetworks(pattern: string): (chunk: Rolldown.PreRenderedChunk) => string {
  return ({ name, facadeModuleId }) => {
    const network = `networks/${name}.net`;
    if (!facadeModuleId?.endsWith(`/built/${name}.js`) || !existsSync(network)) return pattern;
    const hash = createHash('sha256').update(readFileSync(network)).digest('hex');
    return `web/${name}-${hash.slice(0, 8)}.js`;
  };
}
