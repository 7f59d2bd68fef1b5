import { html, type TemplateResult } from 'lit';
import { allPlayers, choosePlayer, currentPlayer, type Profile } from '../storage/players.js';
import { portrait } from './pictures.js';
import { playerWords } from './words.js';

/** Each player's picture, to tap. With one player there is nothing to choose. */
export function playerSwitcher(): TemplateResult | null {
  const [all, current] = [allPlayers(), currentPlayer()];
  if (all.length < 2) return null;
  const choice = (player: Profile): TemplateResult =>
    html`<button aria-pressed=${player === current} @click=${() => choosePlayer(player)}>
      ${portrait(player.picture)}<span>${player.name}</span>
    </button>`;
  return html`<div class="switcher" role="group" aria-label=${playerWords().who}>
    ${all.map(choice)}
  </div>`;
}
