import { COLORS } from '../../core/color.js';
import { badOption, PhaseError } from '../../core/errors.js';
import { checkChoice, checkKeys, checkObject } from '../../core/options.js';
import { createGame, type GameOptions } from '../../games/registry.js';
import { transcriptOf } from '../../games/transcript.js';
import type { CreateEngineClient, EngineClient } from '../engine-client.js';
import type { Engine, EngineOptions, GameView, Limits } from '../types.js';
import { checkLimits } from './checks.js';

/** A network is packed once for each of two sizes of tile, which is slow. These boards use both. */
const BOARDS_FOR_MODEL: GameOptions[] = [
  { game: 'go', size: 9 },
  { game: 'go', size: 19 },
];

const SEARCH_KEYS = ['timeMs', 'visits', 'signal'];

function checkPublicCall(
  game: GameView,
  limits: Limits,
  subject = 'a search',
  keys = SEARCH_KEYS,
): void {
  if (typeof game?.legalMoves !== 'function')
    throw badOption('game', game, 'a game from createGame');
  checkKeys(subject, checkObject('limits', limits), keys);
  checkLimits(limits);
}

/** The public `Engine`, which checks its arguments and offers less than an `EngineClient`. */
function engineOf(engineClient: EngineClient): Engine {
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
    async deadStones(game, options = {}) {
      checkPublicCall(game, options, 'deadStones', ['signal']);
      return engineClient.deadStones(transcriptOf(game), options);
    },
    async solve(game, options = {}) {
      checkPublicCall(game, options, 'solve', ['group', 'turn', 'timeMs', 'signal']);
      const turn = checkChoice('turn', options.turn ?? game.turn, COLORS);
      return engineClient.solve({ ...transcriptOf(game), turn }, options);
    },
    close: () => engineClient.close(),
  };
}

/** Gets ready for `games` and for a user's network, so that no first move has to wait for them. */
export async function openEngine(
  createEngineClient: CreateEngineClient,
  options: EngineOptions,
  games: readonly GameOptions[] = [],
): Promise<Engine> {
  const engineClient = await createEngineClient(options);
  try {
    for (const game of [...games, ...(options.model ? BOARDS_FOR_MODEL : [])]) {
      await engineClient.prepare(transcriptOf(createGame(game)));
    }
  } catch (error) {
    await engineClient.close();
    throw error;
  }
  return engineOf(engineClient);
}
