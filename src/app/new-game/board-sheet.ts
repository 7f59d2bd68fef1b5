import { html, type TemplateResult } from 'lit';
import { createGame } from '../../games/registry.js';
import { icon, ICONS } from '../../ui/index.js';
import type { Draft } from '../games/app-game.js';
import { APP_GAMES } from '../games/index.js';
import { DialogElement } from '../shell/dialog.js';
import { gamePicture } from '../shell/picture.js';
import { words } from '../words/words.js';

export interface SheetContent {
  readonly title: string;
  readonly submit: string;
  /** Fields to go before the board's own, after them, and under More. */
  readonly before?: unknown;
  readonly after?: unknown;
  readonly more?: unknown;
}

/** A game's options beside a preview of its board. */
export abstract class BoardSheet extends DialogElement {
  constructor(protected board: Omit<Draft, 'change'>) {
    super();
  }

  protected abstract content(): SheetContent;
  protected abstract submit(): void;

  protected override render(): TemplateResult {
    const { options } = this.board;
    const { title, submit, before, after, more } = this.content();
    const fields = APP_GAMES[options.game].fields({
      ...this.board,
      change: (change) => {
        this.board = { ...this.board, ...change };
        this.requestUpdate();
      },
    });
    const send = (event: SubmitEvent): void => {
      event.preventDefault();
      this.submit();
    };
    return html`<dialog class="sheet" aria-labelledby="sheet-title">
      <form @submit=${send} @invalid=${{ handleEvent: this.openMore, capture: true }}>
        <div class="top">
          <h2 id="sheet-title">${title}</h2>
          <button
            type="button"
            class="round"
            aria-label=${words().close}
            @click=${() => this.close()}
          >
            ${icon(ICONS.cross)}
          </button>
        </div>
        <div class="body">
          <figure>
            ${gamePicture(createGame(options))}
            <figcaption aria-live="polite">${APP_GAMES[options.game].summary(options)}</figcaption>
          </figure>
          <div class="fields">
            ${before} ${fields.main} ${after}
            <details>
              <summary>${words().sheet.more}</summary>
              ${fields.more} ${more}
            </details>
          </div>
        </div>
        <div class="foot"><button class="button filled">${submit}</button></div>
      </form>
    </dialog>`;
  }

  /** The browser can point at a wrong value only if it is in sight. */
  private readonly openMore = ({ target }: Event): void => {
    (target as Element).closest('details')?.toggleAttribute('open', true);
  };
}
