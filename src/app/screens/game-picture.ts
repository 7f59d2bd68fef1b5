import type { TemplateResult } from 'lit';
import { PositionView } from '../../games/position-view.js';
import { createGame, type Game, type GameName } from '../../games/registry.js';
import { playAll } from '../../games/restore.js';
import { nameBoard } from '../../ui/index.js';
import { APP_GAMES } from '../games/index.js';
import { boardWords } from '../shell/appearance.js';
import { picture } from '../shell/picture.js';
import { words } from '../words/words.js';

/** A game's position, with the sentence that stands for it. The game must not change afterwards. */
export function gamePicture(game: Game, asInPlay = false): TemplateResult {
  const view = PositionView.of(game.position);
  const [black, white] = [game.pieces('black').length, game.pieces('white').length];
  const label = words().picture(nameBoard(boardWords(), view), black, white);
  return picture({ scene: view.scene, label, asInPlay });
}

const samples = new Map<GameName, Game>();

/** A glimpse of a game, for its card. */
export function samplePicture(name: GameName, asInPlay = false): TemplateResult {
  const { options, moves } = APP_GAMES[name].sample;
  const game = samples.get(name) ?? createGame(options);
  if (!samples.has(name)) playAll(game, moves.split(' '));
  samples.set(name, game);
  return gamePicture(game, asInPlay);
}
