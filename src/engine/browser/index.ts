import { openEngine } from '../workers/public-engine.js';
import type { Engine, EngineOptions } from '../types.js';
import { createEngineClient } from './client.js';

export { ModelError } from '../model-error.js';
export type { Rank } from '../ranks.js';
export type {
  Analysis,
  Candidate,
  Engine,
  EngineOptions,
  Level,
  Limits,
  Outcome,
  Solution,
  SolveOptions,
} from '../types.js';

/** Starts a computer player in web workers. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return openEngine(createEngineClient, options);
}
