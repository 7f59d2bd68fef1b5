import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';
import { OptionError } from '../../core/errors.js';
import { openEngineClient } from '../workers/client.js';
import type { Spawn } from '../workers/worker-pool.js';
import type { CreateEngineClient } from '../engine-client.js';

const spawn: Spawn = (onFailure) => {
  const { port1, port2 } = new MessageChannel();
  // The program's own flags, such as --input-type, would stop a worker from starting.
  const worker = new Worker(createRequire(import.meta.url).resolve('#engine-worker'), {
    execArgv: [],
    workerData: port2,
    transferList: [port2],
  });
  worker.on('error', (error: Error) => onFailure(error.message));
  worker.on('exit', (code) => onFailure(`it exited with code ${code}.`));
  return {
    endpoint: port1 as unknown as Endpoint,
    hold(busy) {
      for (const handle of [worker, port1]) handle[busy ? 'ref' : 'unref']();
    },
    terminate() {
      port1.close();
      return worker.terminate();
    },
  };
};

async function readModel(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new OptionError('model', `cannot read ${JSON.stringify(path)} (${code ?? message})`);
  }
}

export const createEngineClient: CreateEngineClient = (options = {}) =>
  openEngineClient({ spawn, readModel }, options);
