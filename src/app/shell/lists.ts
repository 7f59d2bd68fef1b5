import { html, type LitElement, type TemplateResult } from 'lit';
import { icon } from '../../ui/index.js';
import { words } from '../words/words.js';
import { APP_ICONS } from './icons.js';

/** Shows a long list a page at a time. */
export class Paging {
  static readonly LENGTH = 20;
  private shown = Paging.LENGTH;

  constructor(private readonly redraw: () => void) {}

  of<T>(all: readonly T[]): T[] {
    return all.slice(0, this.shown);
  }

  more(all: readonly unknown[]): TemplateResult | null {
    const showMore = (): void => {
      this.shown += Paging.LENGTH;
      this.redraw();
    };
    if (all.length <= this.shown) return null;
    return html`<button class="button" @click=${showMore}>${words().list.more}</button>`;
  }
}

/** The delete buttons of a list. Each waits for a second press. */
export class RemoveButtons {
  private doomed: string | null = null;

  constructor(private readonly screen: LitElement) {}

  view(id: string, remove: () => void): TemplateResult {
    const { list } = words();
    const isDoomed = this.doomed === id;
    const press = (): void => {
      if (!isDoomed) return this.doom(id);
      remove();
      this.screen.querySelector('h1')?.focus();
    };
    return html`<button
      class=${isDoomed ? 'button danger' : 'round'}
      aria-label=${isDoomed ? list.reallyDelete : list.delete}
      @click=${press}
      @blur=${() => this.doom(null)}
    >
      ${isDoomed ? list.reallyDelete : icon(APP_ICONS.trash)}
    </button>`;
  }

  private doom(id: string | null): void {
    this.doomed = id;
    this.screen.requestUpdate();
  }
}
