import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { icon } from '../../element/views/icons.js';
import { APP_ICONS } from '../shell/icons.js';
import { Screen } from '../shell/screen.js';
import { words } from '../words/words.js';
import { listings, listingView, type Listing } from './listing.js';

const PAGE_LENGTH = 20;

export class MyGamesScreen extends Screen {
  private shown = PAGE_LENGTH;
  /** The link of the game whose deletion waits for a second press. */
  private doomed: string | null = null;

  protected get heading(): string {
    return words().list.title;
  }

  protected override render(): TemplateResult {
    const { list } = words();
    const all = listings();
    const showMore = (): void => {
      this.shown += PAGE_LENGTH;
      this.requestUpdate();
    };
    return html`<div class="page narrow">
      ${this.header()} ${all.length === 0 ? html`<p class="empty">${list.empty}</p>` : ''}
      <ul class="listings">
        ${repeat(
          all.slice(0, this.shown),
          ({ href }) => href,
          (listing) => this.line(listing),
        )}
      </ul>
      ${all.length > this.shown ? html`<button class="button" @click=${showMore}>${list.more}</button>` : ''}
    </div>`;
  }

  private line(listing: Listing): TemplateResult {
    const { list } = words();
    const isDoomed = this.doomed === listing.href;
    const doom = (href: string | null): void => {
      this.doomed = href;
      this.requestUpdate();
    };
    const remove = (): void => {
      listing.remove();
      this.querySelector('h1')?.focus();
    };
    return html`<li class="card">
      <a class="listing" href=${listing.href}>${listingView(listing)}</a>
      <button
        class=${isDoomed ? 'button danger' : 'round'}
        aria-label=${isDoomed ? list.reallyDelete : list.delete}
        @click=${() => (isDoomed ? remove() : doom(listing.href))}
        @blur=${() => doom(null)}
      >
        ${isDoomed ? list.reallyDelete : icon(APP_ICONS.trash)}
      </button>
    </li>`;
  }
}

customElements.define('kokyu-my-games', MyGamesScreen);
