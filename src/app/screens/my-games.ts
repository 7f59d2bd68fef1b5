import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { followWhileShown } from '../friend/online/sync.js';
import { Paging, removeButton } from '../shell/lists.js';
import { Screen } from '../shell/screen.js';
import type { Listing } from '../storage/saved-games.js';
import { words } from '../words/words.js';
import { isUnderWay, listings, listingView } from './listing.js';

export class MyGamesScreen extends Screen {
  private readonly paging = new Paging(() => this.requestUpdate());

  constructor() {
    super();
    this.addController(followWhileShown);
  }

  protected get heading(): string {
    return words().list.title;
  }

  protected override render(): TemplateResult {
    const all = listings();
    const line = (listing: Listing): TemplateResult =>
      html`<li class="card">
        <a class="listing" href=${listing.href}>${listingView(listing)}</a>
        ${removeButton(this, () => listing.remove(), { warning: listing.isLive && isUnderWay(listing) ? words().list.losesSeat : undefined })}
      </li>`;
    return html`<div class="page narrow">
      ${this.header()} ${all.length === 0 ? html`<p class="empty">${words().list.empty}</p>` : ''}
      <ul class="listings">
        ${repeat(this.paging.of(all), ({ href }) => href, line)}
      </ul>
      ${this.paging.more(all)}
    </div>`;
  }
}

customElements.define('kokyu-my-games', MyGamesScreen);
