import { badOption } from '../../core/errors.js';
import { openEngineClient } from '../workers/client.js';
import type { Spawn } from '../workers/worker-pool.js';
import type { CreateEngineClient } from '../engine-client.js';
// oxlint-disable-next-line import/default -- The bundler makes this export: the worker's URL.
import workerPath from './worker.js?worker&url';

let importingBlob: string | undefined;

/** A worker's script must have the page's origin. A blob has, and may import from any other. */
function startWorker(): Worker {
  if (new URL(import.meta.url).origin === self.origin) {
    // A user's bundler finds the worker, and what it imports, only by this very form of words.
    return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  }
  const script = `import ${JSON.stringify(new URL(workerPath, import.meta.url).href)};`;
  importingBlob ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return new Worker(importingBlob, { type: 'module' });
}

const spawn: Spawn = (onFailure) => {
  const worker = startWorker();
  worker.addEventListener('error', (event) => {
    onFailure(event.message || 'its script could not be loaded.');
  });
  return { endpoint: worker, hold() {}, terminate: () => worker.terminate() };
};

async function readModel(path: string): Promise<Uint8Array> {
  throw badOption('model', path, 'the bytes of a KataGo network, since a browser has no paths');
}

export const createEngineClient: CreateEngineClient = (options = {}) =>
  openEngineClient({ spawn, readModel }, options);
