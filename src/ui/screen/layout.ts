import { html, type TemplateResult } from 'lit-html';
import type { BoardState } from '../position/board-state.js';
import type { InteractiveBoard } from '../position/interactive-board.js';
import { barView } from './bar.js';
import type { Frame, Settings } from './content.js';
import { classesOf, say } from './parts.js';
import { textBoxView } from './text-box.js';

function noteView(state: BoardState, { whyLink }: Settings): TemplateResult {
  const { highlight, hint } = state.interaction;
  const why = highlight?.reason && whyLink?.(state.view.game, highlight.reason);
  const text = say(state, highlight?.text || hint?.text || '');
  const link = why ? html` <a href=${why}>${state.words.notes.why}</a>` : '';
  return html`<p class="note ${highlight?.reason ? 'refusal' : ''}">${text}${link}</p>`;
}

/** Beside the board, since on it they would cover points. */
function cameraButtons({ state, drawing }: InteractiveBoard): TemplateResult {
  const { top, reset } = state.words.buttons;
  return html`<div class="camera">
    <button @click=${() => drawing.topCamera()}>${say(state, top)}</button>
    <button @click=${() => drawing.resetCamera()}>${reset}</button>
  </div>`;
}

/** The board in its frame. The live region is not atomic, so that only what changed is said. */
export function layoutView(
  board: InteractiveBoard,
  frame: Frame,
  settings: Settings,
): TemplateResult {
  const { state, presenter } = board;
  const classes = {
    page: settings.pageStyles,
    embedded: !settings.pageStyles,
    over: state.view.position.isOver(),
    'no-strips': !frame.strips,
  };
  const closeMenu = (press: PointerEvent): void => {
    const isInside = press.composedPath().some((at) => (at as Element).classList?.contains('more'));
    if (state.interaction.menuOpen && !isInside) state.set({ menuOpen: false });
  };
  return html`<div
    class="layout ${state.view.game} ${frame.className} ${classesOf(classes)}"
    @pointerdown=${closeMenu}
  >
    <div class="header"><slot name="header"></slot></div>
    <div class="stage" part="board">
      <div class="surface" ?inert=${frame.overlay?.modal}>${board.drawing.element}</div>
      ${frame.overlay?.view}
      <slot name="stage"></slot>
    </div>
    ${frame.strips}
    <div class="panel">
      <slot name="panel">${frame.panel}</slot>
      <div class="status" part="status" role="status" aria-atomic="false">
        ${frame.status} ${noteView(state, settings)}
        <p class="unseen">${frame.warning}</p>
      </div>
      <div class="tools">
        ${presenter.tools?.(state)} ${frame.tools}
        ${state.interaction.is3d ? cameraButtons(board) : ''}
      </div>
      ${frame.moveList}
    </div>
    ${barView(state, frame, settings)} ${textBoxView(board)}
  </div>`;
}
