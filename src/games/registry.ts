import { checkChoice, checkObject } from '../core/options.js';
import { BlockGoGame } from './blockgo/game.js';
import { BLOCKGO } from './blockgo/kind.js';
import type { BlockGoOptions } from './blockgo/options.js';
import type { Game as BaseGame } from './game.js';
import { GoGame } from './go/game.js';
import { GO } from './go/kind.js';
import type { GoOptions } from './go/options.js';
import type { GameKind } from './kind.js';
import { MargoGame } from './margo/game.js';
import { MARGO } from './margo/kind.js';
import type { MargoOptions } from './margo/options.js';

export interface GamesByName {
  blockgo: BlockGoGame;
  go: GoGame;
  margo: MargoGame;
}

export type GameName = keyof GamesByName;
export type GameOptions = BlockGoOptions | GoOptions | MargoOptions;
export type FilledOptions = GamesByName[GameName]['options'];
/** Any of the games. */
export type Game = BaseGame<FilledOptions>;

const GAMES = {
  blockgo: { kind: BLOCKGO, Class: BlockGoGame },
  go: { kind: GO, Class: GoGame },
  margo: { kind: MARGO, Class: MargoGame },
} satisfies Record<GameName, unknown>;

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

/** The rules and description that belong to some options or to a position. */
export function kindOf({ game }: { readonly game: string }): GameKind<FilledOptions> {
  return GAMES[game as GameName].kind;
}

export function defaultOptions(game: GameName): FilledOptions {
  return kindOf({ game }).fillOptions({});
}

/** Starts a game. Throws an `OptionError` that names a wrong option and what it accepts. */
export function createGame(options: GoOptions): GoGame;
export function createGame(options: BlockGoOptions): BlockGoGame;
export function createGame(options: MargoOptions): MargoGame;
export function createGame(options: GameOptions): Game;
export function createGame(options: GameOptions): Game {
  const unchecked = checkObject('options', options);
  return new GAMES[checkChoice('game', unchecked.game, GAME_NAMES)].Class(unchecked);
}

/** Narrows a game to the one that has the members of `name` alone. */
export function isGame<Name extends GameName>(
  game: Game,
  name: Name,
): game is Game & GamesByName[Name] {
  return game.options.game === name;
}
