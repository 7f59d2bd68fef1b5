import type { Remote } from 'comlink';
import { createGame } from '../../games/registry.js';
import { transcriptOf, type Transcript } from '../../games/transcript.js';
import type { WorkerRequest, SearchService, Settings } from './search-service.js';
import type {
  AnalysisRequest,
  Choice,
  ChoiceRequest,
  Estimate,
  LineRequest,
  Report,
  Request,
  EngineClient,
} from '../engine-client.js';
import type { EngineOptions, Outcome, Solution, SolveOptions } from '../types.js';
import {
  checkEngineOptions,
  checkGroup,
  checkLevel,
  checkLimits,
  USUAL_SOLVE_MS,
} from './checks.js';
import { WorkerPool, unlessAborted, type Spawn } from './worker-pool.js';

const REPORT_INTERVAL_MS = 100;

/** What differs between Node and a browser. */
export interface Platform {
  readonly spawn: Spawn;
  readModel(path: string): Promise<Uint8Array>;
}

/** One request's connection to the main worker. */
interface Call {
  ask<T>(question: (service: Remote<SearchService>, id: number) => Promise<T>): Promise<T>;
  end(): void;
}

/** The part of a request that can be sent to a worker. */
function workerRequestOf(request: Request): WorkerRequest {
  const { timeMs, visits, level, allow, avoid, captureDead, deadAgreed } = request;
  const { pvVisits, priors, detailedOwnership } = request;
  const details = { pvVisits, priors, detailedOwnership };
  return { timeMs, visits, level, allow, avoid, captureDead, deadAgreed, ...details };
}

/** Returns the function that ends the reports. */
function reportRegularly(call: Call, request: ChoiceRequest): () => void {
  const { onReport, intervalMs = REPORT_INTERVAL_MS } = request;
  if (!onReport) return () => {};
  let wanted = true;
  const timer = setInterval(async () => {
    // Whatever makes this fail also rejects the choice, and is told there.
    const analysis = await call.ask((service, id) => service.peek(id)).catch(() => null);
    if (analysis && wanted) onReport(analysis);
  }, intervalMs);
  return () => {
    wanted = false;
    clearInterval(timer);
  };
}

class Client implements EngineClient {
  private pool: WorkerPool | null = null;
  private closing: Promise<void> | null = null;
  private lastId = 0;

  constructor(private readonly createPool: () => WorkerPool) {}

  /** After a worker has died, the next call starts new ones. */
  async readyPool(): Promise<WorkerPool> {
    if (this.closing) throw new Error('The engine is closed.');
    if (!this.pool || this.pool.hasEnded) this.pool = this.createPool();
    const { pool } = this;
    await pool.ready;
    return pool;
  }

  async prepare(transcript: Transcript): Promise<void> {
    const pool = await this.readyPool();
    await pool.watch(Promise.all(pool.services.map((service) => service.prepare(transcript))));
  }

  async choose(transcript: Transcript, request: ChoiceRequest = {}): Promise<Choice> {
    const call = await this.begin(request);
    const choosing = call.ask((service, id) =>
      service.choose(id, transcript, workerRequestOf(request)),
    );
    const stopReports = reportRegularly(call, request);
    return choosing.finally(stopReports).finally(call.end);
  }

  async *analyze(
    transcript: Transcript,
    request: AnalysisRequest = {},
  ): AsyncGenerator<Report, void> {
    const { intervalMs = REPORT_INTERVAL_MS } = request;
    const call = await this.begin(request);
    try {
      await call.ask((service, id) =>
        service.beginAnalysis(id, transcript, workerRequestOf(request)),
      );
      for (;;) {
        const { analysis, isLast } = await call.ask((service, id) =>
          service.report(id, intervalMs),
        );
        yield analysis;
        if (isLast) return;
      }
    } finally {
      call.end();
    }
  }

  async *estimateLine(
    transcript: Transcript,
    request: LineRequest = {},
  ): AsyncGenerator<Estimate, void> {
    const { options, steps } = transcript;
    const call = await this.begin(request);
    try {
      for (let length = 0; length <= steps.length; length++) {
        const turn = steps.slice(length).find((step) => 'move' in step)?.color ?? transcript.turn;
        const sofar = { options, steps: steps.slice(0, length), turn };
        yield await call.ask((service, id) => service.estimate(id, sofar, request.visits));
      }
    } finally {
      call.end();
    }
  }

  async deadStones(transcript: Transcript, request: Request = {}): Promise<string[]> {
    const call = await this.begin(request);
    return call.ask((service) => service.deadStones(transcript)).finally(call.end);
  }

  async solve(transcript: Transcript, request: SolveOptions = {}): Promise<Solution> {
    const { group, timeMs = USUAL_SOLVE_MS } = request;
    const stone = checkGroup(transcript, group);
    const call = await this.begin(request);
    return call
      .ask((service, id) => service.solve(id, transcript, timeMs, stone))
      .finally(call.end);
  }

  async readOut(transcript: Transcript, group: string, request: Request = {}): Promise<Outcome> {
    const stone = checkGroup(transcript, group) as number;
    const call = await this.begin(request);
    return call.ask((service) => service.readOut(transcript, stone)).finally(call.end);
  }

  close(): Promise<void> {
    this.closing ??= this.pool?.end(new Error('The engine is closed.')) ?? Promise.resolve();
    return this.closing;
  }

  private async begin(request: Request): Promise<Call> {
    const { signal, finish, level } = request;
    checkLimits(request);
    if (level !== undefined) checkLevel(level);
    signal?.throwIfAborted();
    const pool = await unlessAborted(this.readyPool(), signal);
    const [service] = pool.services;
    const id = ++this.lastId;
    const finishNow = (): void => void service.finishNow(id);
    finish?.addEventListener('abort', finishNow);
    return {
      ask: async (question) => {
        signal?.throwIfAborted();
        const answer = pool.watch(question(service, id));
        if (finish?.aborted) finishNow();
        return unlessAborted(answer, signal);
      },
      end: () => {
        finish?.removeEventListener('abort', finishNow);
        if (!pool.hasEnded) void service.drop(id);
      },
    };
  }
}

export async function openEngineClient(
  platform: Platform,
  unchecked: EngineOptions,
): Promise<EngineClient> {
  const { level, kyu, threads, seed, model } = checkEngineOptions(unchecked);
  const bytes = typeof model === 'string' ? await platform.readModel(model) : model;
  const settings: Settings = { level, kyu, seed, model: bytes && new Uint8Array(bytes) };
  const client = new Client(() => new WorkerPool(platform.spawn, threads, settings));
  try {
    const pool = await client.readyPool();
    // A network that cannot be read should be refused now, not at the first move.
    if (bytes) {
      const go = transcriptOf(createGame({ game: 'go' }));
      await pool.watch(Promise.all(pool.services.map((service) => service.load(go))));
    }
  } catch (error) {
    await client.close();
    throw error;
  }
  return client;
}
