import { badOption } from '../../core/errors.js';
import { openThinker } from '../client/client.js';
import type { Spawn } from '../client/team.js';
import type { CreateThinker } from '../thinker.js';
// oxlint-disable-next-line import/default -- The bundler makes this export: the worker's URL.
import workerPath from './worker.js?worker&url';

let importingBlob: string | undefined;

/** A worker's script must have the page's origin. A blob has, and may import from any other. */
function workerUrl(): string {
  const url = new URL(workerPath, import.meta.url);
  if (url.origin === self.origin) return url.href;
  const script = `import ${JSON.stringify(url.href)};`;
  importingBlob ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return importingBlob;
}

const spawn: Spawn = (onFailure) => {
  const worker = new Worker(workerUrl(), { type: 'module' });
  worker.addEventListener('error', (event) => {
    onFailure(event.message || 'its script could not be loaded.');
  });
  return { endpoint: worker, hold() {}, terminate: () => worker.terminate() };
};

async function readModel(path: string): Promise<Uint8Array> {
  throw badOption('model', path, 'the bytes of a KataGo network, since a browser has no paths');
}

export const createThinker: CreateThinker = (options = {}) =>
  openThinker({ spawn, readModel }, options);
