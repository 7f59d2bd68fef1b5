import { createGame, GAME_NAMES } from '../../games/registry.js';
import { transcriptOf } from '../../games/transcript.js';
import { engineOf } from '../workers/public-engine.js';
import type { Engine, EngineOptions } from '../types.js';
import { createEngineClient } from './client.js';

export { ModelError } from '../model-error.js';
export type { Analysis, Candidate, Engine, EngineOptions, Level, Limits } from '../types.js';

/** Starts a computer player in worker threads. While it is idle it does not keep Node running. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  const engineClient = await createEngineClient(options);
  try {
    // Nothing has to be downloaded here, so no first move need wait for its game to load.
    for (const game of GAME_NAMES) await engineClient.prepare(transcriptOf(createGame({ game })));
  } catch (error) {
    await engineClient.close();
    throw error;
  }
  return engineOf(engineClient);
}
