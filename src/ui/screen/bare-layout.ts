import { html, type TemplateResult } from 'lit-html';
import type { InteractiveBoard } from '../position/interactive-board.js';
import type { Content } from './content.js';

/** The board alone. Where it is played on, a screen reader still hears of moves and refusals. */
export function bareView({ state, drawing }: InteractiveBoard, content: Content): TemplateResult {
  const isPlayed = state.shown.tap.kind !== 'look';
  return html`<div class="layout embedded board-only">
    <div class="stage" part="board"><div class="surface">${drawing.element}</div></div>
    <div class="unseen" aria-live="polite">
      <p>${isPlayed ? content.announce?.() : ''}</p>
      <p>${state.interaction.highlight?.text}</p>
    </div>
  </div>`;
}
