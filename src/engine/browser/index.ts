import { engineOf } from '../client/engine.js';
import type { Engine, EngineOptions } from '../types.js';
import { createThinker } from './thinker.js';

export type { Analysis, Candidate, Engine, EngineOptions, Level, Limits } from '../types.js';

/** Starts a computer player in web workers. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return engineOf(await createThinker(options));
}
