import { html, LitElement, type TemplateResult } from 'lit';
import { icon } from '../../ui/index.js';
import { words } from '../words/words.js';
import { onAnyChange } from './appearance.js';
import { APP_ICONS } from './icons.js';

/** A part of the app. It draws into the page itself, and again whenever anything stored changes. */
export abstract class AppElement extends LitElement {
  private stopListening?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopListening = onAnyChange(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopListening?.();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** What a route opens. */
export abstract class Screen extends AppElement {
  /** For the tab; empty on the home screen. */
  protected abstract get heading(): string;

  protected override updated(): void {
    document.title = this.heading ? `${this.heading} · kokyu` : 'kokyu';
  }

  /** The title as it is drawn, which may add furigana. */
  protected shownHeading(): unknown {
    return this.heading;
  }

  /** The way back, as an address or an action, and the screen's title. */
  protected header(back: string | (() => void) = '#/', extra: unknown = ''): TemplateResult {
    const [label, arrow] = [back === '#/' ? words().home : words().back, icon(APP_ICONS.back)];
    return html`<div class="top" slot="header">
      ${
        typeof back === 'string'
          ? html`<a class="round" href=${back} aria-label=${label}>${arrow}</a>`
          : html`<button class="round" aria-label=${words().close} @click=${back}>${arrow}</button>`
      }
      <h1 tabindex="-1">${this.shownHeading()}</h1>
      ${extra}
    </div>`;
  }
}

/** A screen with one sentence, such as why another cannot be shown. */
export class MessageScreen extends Screen {
  constructor(private readonly message: () => string) {
    super();
  }

  protected get heading(): string {
    return words().sorry;
  }

  protected override render(): TemplateResult {
    return html`<div class="page narrow">
      ${this.header()}
      <p class="empty">${this.message()}</p>
    </div>`;
  }
}

customElements.define('kokyu-message', MessageScreen);
