import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { nameMove } from '../speech/moves.js';
import type { Table } from '../table.js';

export function moveListView({ game, words }: Table): unknown {
  const item = (move: string): TemplateResult => html`<li>${nameMove(words, game, move)}</li>`;
  return guard(
    [game, words],
    () =>
      html`<div class="moves" role="region" aria-label=${words.talk.moves} tabindex="0">
        <ol>
          ${game.moves.map(item)}
        </ol>
      </div>`,
  );
}
