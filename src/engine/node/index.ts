import { GAME_NAMES } from '../../games/registry.js';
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

/** Starts a computer player in worker threads. While it is idle it does not keep Node running. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  // Nothing has to be downloaded here, so every game can be loaded now.
  const games = GAME_NAMES.map((game) => ({ game }));
  return openEngine(createEngineClient, options, games);
}
