import type { TemplateResult } from 'lit';
import { nameBoard } from '../../element/speech/cells.js';
import { PositionView } from '../../games/position-view.js';
import type { Game } from '../../games/registry.js';
import { boardWords } from '../shell/appearance.js';
import { picture } from '../shell/picture.js';
import { words } from '../words/words.js';

/** A game's position, with the sentence that stands for it. The game must not change afterwards. */
export function gamePicture(game: Game, asInPlay = false): TemplateResult {
  const reading = PositionView.of(game.position);
  const [black, white] = [game.pieces('black').length, game.pieces('white').length];
  const label = words().picture(nameBoard(boardWords(), reading), black, white);
  return picture({ scene: reading.scene, label, asInPlay });
}
