import { KokyuBoard } from './kokyu-board.js';

export type { KokyuBoard, KokyuBoardEvents } from './kokyu-board.js';
export type { GameState } from './state.js';

declare global {
  interface HTMLElementTagNameMap {
    'kokyu-board': KokyuBoard;
  }
}

// A page may load the script twice.
if (!customElements.get('kokyu-board')) customElements.define('kokyu-board', KokyuBoard);
