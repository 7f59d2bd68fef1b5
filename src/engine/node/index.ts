import { createGame, GAME_NAMES } from '../../games/registry.js';
import { transcriptOf } from '../../games/transcript.js';
import { engineOf } from '../client/engine.js';
import type { Engine, EngineOptions } from '../types.js';
import { createThinker } from './thinker.js';

export type { Analysis, Candidate, Engine, EngineOptions, Level, Limits } from '../types.js';

/** Starts a computer player in worker threads. While it is idle it does not keep Node running. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  const thinker = await createThinker(options);
  try {
    // Nothing has to be downloaded here, so no first move need wait for its game to load.
    for (const game of GAME_NAMES) await thinker.prepare(transcriptOf(createGame({ game })));
  } catch (error) {
    await thinker.close();
    throw error;
  }
  return engineOf(thinker);
}
