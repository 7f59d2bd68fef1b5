import type { Unchecked } from '../../core/options.js';
import { Game } from '../game.js';
import { MARGO } from './kind.js';
import type { FilledMargoOptions } from './options.js';
import type { MargoPosition } from './position.js';

export class MargoGame extends Game<FilledMargoOptions, MargoPosition> {
  /** @internal */
  constructor(options: Unchecked) {
    super(MARGO, options);
  }

  /** The balls that a sweep marked and left, for as long as they stay pinned. */
  zombies(): string[] {
    return MARGO.pieces(this.position).flatMap((ball) => (ball.zombie ? [ball.name] : []));
  }
}
