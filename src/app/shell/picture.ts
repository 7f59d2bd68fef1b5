import { html, type TemplateResult } from 'lit';
import { BoardView } from '../../board/view.js';
import type { Scene } from '../../core/scene.js';
import { boardWords, preferences } from './appearance.js';

export interface PictureContent {
  readonly scene: Scene;
  readonly label: string;
  /** Shows the user's choice of view and coordinates, which a thumbnail has no room for. */
  readonly asInPlay?: boolean;
}

/** A real board that is only looked at. */
class BoardPicture extends HTMLElement {
  private board?: BoardView;
  private shown?: PictureContent;

  set content(content: PictureContent) {
    this.shown = content;
    this.draw();
  }

  connectedCallback(): void {
    this.board = new BoardView();
    this.append(this.board.element);
    this.draw();
  }

  disconnectedCallback(): void {
    this.board?.destroy();
    this.board = undefined;
  }

  private draw(): void {
    if (!this.shown) return;
    const { scene, label, asInPlay = false } = this.shown;
    const { view, theme, coordinates } = preferences();
    this.board?.update(
      { ...scene, surface: boardWords().coordinates(scene.surface) },
      {
        view: asInPlay ? view : '2d',
        theme,
        coordinates: asInPlay && coordinates,
        reducedMotion: true,
        interactive: false,
        label,
        nameCell: () => '',
      },
    );
  }
}

customElements.define('kokyu-picture', BoardPicture);

export function picture(content: PictureContent): TemplateResult {
  return html`<kokyu-picture .content=${content}></kokyu-picture>`;
}
