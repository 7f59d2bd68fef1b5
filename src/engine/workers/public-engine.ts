import { badOption, PhaseError } from '../../core/errors.js';
import { checkKeys, checkObject } from '../../core/options.js';
import { transcriptOf } from '../../games/transcript.js';
import type { EngineClient } from '../engine-client.js';
import type { Engine, GameView, Limits } from '../types.js';
import { checkLimits } from './checks.js';

function checkPublicCall(game: GameView, limits: Limits): void {
  if (typeof game?.legalMoves !== 'function')
    throw badOption('game', game, 'a game from createGame');
  checkKeys('a search', checkObject('limits', limits), ['timeMs', 'visits', 'signal']);
  checkLimits(limits);
}

/** The public `Engine`, which checks its arguments and offers less than an `EngineClient`. */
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
