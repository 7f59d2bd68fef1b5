import { KokyuBoard } from './kokyu-board.js';

export type { KokyuBoard, KokyuBoardEvents } from './kokyu-board.js';
export type { GameState } from './state.js';

declare global {
  interface HTMLElementTagNameMap {
    'kokyu-board': KokyuBoard;
  }
}

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get('kokyu-board'))
  customElements.define('kokyu-board', KokyuBoard);
