import { html, type TemplateResult } from 'lit';
import { sidesOf } from '../../games/go/options.js';
import type { Game } from '../../games/registry.js';
import { resultOf, type Match } from '../../match/match.js';
import { friendListings } from '../friend/listings.js';
import { boardWords, language } from '../shell/appearance.js';
import { gamePicture } from '../shell/picture.js';
import { matchOf, savedGames, type Listing } from '../storage/saved-games.js';
import { words } from '../words/words.js';

function localListings(): Listing[] {
  return savedGames.entries().map(([id, saved]) => {
    const [, other] = saved.players;
    return {
      href: `#/play/${id}`,
      updatedAt: saved.updatedAt,
      opponent:
        other.kind === 'computer'
          ? boardWords().computer(other.level)
          : words().sheet.opponents.here,
      match: () => matchOf(saved),
      remove: () => savedGames.delete(id),
    };
  });
}

/** Every game on this device, the latest first. */
export function listings(): Listing[] {
  return [...localListings(), ...friendListings()].sort((a, b) => b.updatedAt - a.updatedAt);
}

export function gameTitle({ options }: Game): string {
  return `${boardWords().games[options.game].name} ${sidesOf(options.size).join('×')}`;
}

function progress(match: Match): string {
  const { list } = words();
  const result = resultOf(match);
  if (!result) return list.moves(match.game.moves.length);
  return result.winner ? list.won(boardWords().color[result.winner]) : list.draw;
}

/** The picture and the three lines that tell one game from another. */
export function listingView(listing: Listing, kicker = ''): TemplateResult {
  const match = listing.match();
  if (!match) return html`<span class="about">${words().list.damaged}</span>`;
  const when = new Date(listing.updatedAt).toLocaleString(language(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return html`<span class="thumbnail" aria-hidden="true">${gamePicture(match.game)}</span>
    <span class="about">
      ${kicker ? html`<span class="kicker">${kicker}</span>` : ''}
      <b>${gameTitle(match.game)}</b>
      <span>${listing.opponent}</span>
      <small>${progress(match)} · ${when}</small>
    </span>`;
}
