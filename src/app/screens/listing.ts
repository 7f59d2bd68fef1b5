import { html, type TemplateResult } from 'lit';
import { sidesOf } from '../../games/go/options.js';
import type { Game } from '../../games/registry.js';
import { isAwaited, phaseOf, resultOf, seatOf, type Match } from '../../match/match.js';
import { nameOf } from '../../play/session.js';
import { RECORD_WORDS } from '../../ui/index.js';
import { friendListings } from '../friend/listings.js';
import { boardWords, language } from '../shell/appearance.js';
import { gamePicture } from '../shell/picture.js';
import { matchOf, savedGames, type Listing } from '../storage/saved-games.js';
import { words } from '../words/words.js';

function localListings(): Listing[] {
  return savedGames.entries().map(([id, saved]) => {
    const [, other] = saved.players;
    const names = saved.players.map(nameOf);
    const two = names.every(Boolean)
      ? RECORD_WORDS[language()].players(...(names as [string, string]))
      : undefined;
    return {
      href: `#/play/${id}`,
      updatedAt: saved.updatedAt,
      opponent:
        other.kind === 'computer'
          ? boardWords().computer(other.level)
          : (two ?? words().sheet.opponents.here),
      names,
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

/** Whether there is a game to go on with. One against a friend counts before its first move too. */
export function isUnderWay(listing: Listing): boolean {
  const match = listing.match();
  if (!match || resultOf(match) || listing.standing === 'gone') return false;
  return match.game.moves.length > 0 || listing.seat !== undefined;
}

/** Whether a friend elsewhere is waiting for this device. */
export function isYourTurn(listing: Listing): boolean {
  const { seat, standing } = listing;
  const match = seat !== undefined && !standing && listing.match();
  return Boolean(match && isAwaited(match, seat));
}

function progress(listing: Listing, match: Match): string {
  const { list } = words();
  const { color } = boardWords();
  const result = resultOf(match);
  if (result?.winner)
    return list.won(listing.names?.[seatOf(match, result.winner)] ?? color[result.winner]);
  if (result) return list.draw;
  if (listing.standing) return list[listing.standing];
  const moves = list.moves(match.game.moves.length);
  if (listing.seat !== undefined)
    return `${isYourTurn(listing) ? list.yourTurn : list.friendsTurn} · ${moves}`;
  return phaseOf(match) === 'playing' ? `${list.toPlay(color[match.game.turn])} · ${moves}` : moves;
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
      <small>${progress(listing, match)} · ${when}</small>
    </span>`;
}
