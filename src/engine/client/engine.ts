import { PhaseError } from '../../core/errors.js';
import { transcriptOf } from '../../games/transcript.js';
import type { Thinker } from '../thinker.js';
import type { Engine } from '../types.js';
import { checkPublicCall } from './checks.js';

/** The public face of a thinker. */
export function engineOf(thinker: Thinker): Engine {
  return {
    async chooseMove(game, limits = {}) {
      checkPublicCall(game, limits);
      if (game.phase !== 'playing') {
        throw new PhaseError(`Cannot choose a move: the game is ${game.phase}, so none is legal.`);
      }
      return (await thinker.choose(transcriptOf(game), limits)).move;
    },
    analyze(game, limits = {}) {
      checkPublicCall(game, limits);
      return thinker.analyze(transcriptOf(game), limits);
    },
    close: () => thinker.close(),
  };
}
