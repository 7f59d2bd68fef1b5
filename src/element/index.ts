import { KokyuBoard } from './kokyu-board.js';

export type { KokyuBoardEvents } from './events.js';
export type { KokyuBoard } from './kokyu-board.js';
export type { BoardMark } from './marks.js';
export type { KokyuBoardProps } from './react.js';
export type { GameState } from './state.js';

declare global {
  interface HTMLElementTagNameMap {
    'kokyu-board': KokyuBoard;
  }
}

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get('kokyu-board'))
  customElements.define('kokyu-board', KokyuBoard);
