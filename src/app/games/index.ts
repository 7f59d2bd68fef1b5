import type { GameName } from '../../games/registry.js';
import type { AppGame } from './app-game.js';
import { BLOCKGO_IN_APP } from './blockgo.js';
import { GO_IN_APP } from './go.js';
import { MARGO_IN_APP } from './margo.js';

export const APP_GAMES: Readonly<Record<GameName, AppGame>> = {
  blockgo: BLOCKGO_IN_APP,
  go: GO_IN_APP,
  margo: MARGO_IN_APP,
};
