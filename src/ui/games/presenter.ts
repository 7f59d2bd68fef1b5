import type { Color } from '../../core/color.js';
import type { Scene } from '../../core/scene.js';
import type { BoardState } from '../position/board-state.js';
import type { Input } from '../position/input.js';

/** What one game adds to the screen that they all share. */
export interface Presenter {
  readonly styles?: string;
  readonly hasPass: boolean;
  /** The game's part of a player's strip, and the line under the player's name. */
  figure(state: BoardState, color: Color, input: Input): unknown;
  subtitle?(state: BoardState, color: Color): unknown;
  /** The controls under the status line, and those that only a match has. */
  tools?(state: BoardState): unknown;
  matchTools?(state: BoardState): unknown;
  decorate?(state: BoardState, scene: Scene): Scene;
  /** How the result came about, once play has ended. */
  explainCount(state: BoardState): string;
  /** The sums that the strips show, as sentences. Empty outside the count. */
  speakCount?(state: BoardState): string;
}
