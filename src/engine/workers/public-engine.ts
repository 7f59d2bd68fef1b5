import { PhaseError } from '../../core/errors.js';
import { transcriptOf } from '../../games/transcript.js';
import type { EngineClient } from '../engine-client.js';
import type { Engine } from '../types.js';
import { checkPublicCall } from './checks.js';

/** The public face of a engineClient. */
export function engineOf(engineClient: EngineClient): Engine {
  return {
    async chooseMove(game, limits = {}) {
      checkPublicCall(game, limits);
      if (game.phase !== 'playing') {
        throw new PhaseError(`Cannot choose a move: the game is ${game.phase}, so none is legal.`);
      }
      return (await engineClient.choose(transcriptOf(game), limits)).move;
    },
    analyze(game, limits = {}) {
      checkPublicCall(game, limits);
      return engineClient.analyze(transcriptOf(game), limits);
    },
    close: () => engineClient.close(),
  };
}
