import { transfer, wrap, type Endpoint, type Remote } from 'comlink';
import { PhaseError } from '../../core/errors.js';
import { ModelError } from '../model-error.js';
import type { SearchWorker } from './search-worker.js';
import type { SearchService, Settings } from './search-service.js';

export interface WorkerHandle {
  readonly endpoint: Endpoint;
  /** Whether the worker should keep the program from ending. */
  hold(busy: boolean): void;
  terminate(): Promise<unknown> | void;
}

/** Starts a worker. `onFailure` is called if it cannot start, or dies. */
export type Spawn = (onFailure: (cause: string) => void) => WorkerHandle;

/** Settles as `work` does, unless `signal` aborts first. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

const ERROR_CLASSES = new Map(Object.entries({ ModelError, PhaseError }));

/** An error crosses from a worker with its name, but without its class. */
function restoreClass(error: Error): Error {
  const Class = ERROR_CLASSES.get(error?.name);
  return Class ? Object.setPrototypeOf(error, Class.prototype) : error;
}

/** The workers of one engine. If one dies they all end, and every call under way is rejected. */
export class WorkerPool {
  /** The first answers requests, and the others help it. */
  readonly services: Remote<SearchService>[];
  readonly ready: Promise<unknown>;
  private readonly workers: WorkerHandle[] = [];
  private readonly waiting = new Set<(error: Error) => void>();
  private endedBy: Error | null = null;

  constructor(spawn: Spawn, threads: number, settings: Settings) {
    const onFailure = (cause: string): void => {
      void this.end(new Error(`The engine's worker stopped: ${cause}`));
    };
    while (this.workers.length < threads) this.workers.push(spawn(onFailure));
    const remotes = this.workers.map(({ endpoint }) => wrap<SearchWorker>(endpoint));
    this.services = remotes.map((remote) => remote.service as unknown as Remote<SearchService>);
    const [main, ...helpers] = remotes;
    const ports: MessagePort[] = [];
    const helping = helpers.map((helper) => {
      const { port1, port2 } = new MessageChannel();
      ports.push(port1);
      return helper.startHelper(settings, transfer(port2, [port2]));
    });
    this.ready = this.watch(
      Promise.all([main.startMain(settings, transfer(ports, ports)), ...helping]),
    );
  }

  get hasEnded(): boolean {
    return this.endedBy !== null;
  }

  /** Waits for a worker's answer, which would never come if the worker ended. */
  watch<T>(answer: Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      if (this.endedBy) reject(this.endedBy);
      else this.setWaiting(reject, true);
      answer
        .then(resolve, (error) => reject(restoreClass(error)))
        .finally(() => this.setWaiting(reject, false));
    });
  }

  async end(reason: Error): Promise<void> {
    if (this.endedBy) return;
    this.endedBy = reason;
    for (const reject of this.waiting) reject(reason);
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private setWaiting(reject: (error: Error) => void, waits: boolean): void {
    if (this.endedBy) return;
    if (waits) this.waiting.add(reject);
    else this.waiting.delete(reject);
    for (const worker of this.workers) worker.hold(this.waiting.size > 0);
  }
}
