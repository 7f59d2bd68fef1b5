import { html, type TemplateResult } from 'lit-html';
import { HANDS, type Hand } from '../../match/janken.js';
import { otherSeat } from '../../match/match.js';
import type { Table } from '../table.js';
import { icon } from '../views/icons.js';
import { jankenWords } from './janken-words.js';
import { say } from '../views/parts.js';

/** A right hand from the palm side, on a 24-unit square. */
const DRAWINGS: Record<Hand, string> = {
  rock: 'M6 11V8.5a1.6 1.6 0 0 1 3.2 0V10M9.2 8a1.6 1.6 0 0 1 3.2 0v2m0-2a1.6 1.6 0 0 1 3.2 0v3.5m0-2.5a1.6 1.6 0 0 1 3.2 0v5q0 3.5-2.8 5v2.5M9 21.5V19q-4.2-1.5-4.2-5.5Q4.8 11 7 11h4.5a1.6 1.6 0 0 1 0 3.2H9q2 .8 2 2.8',
  paper:
    'M7.5 14V5a1.45 1.45 0 0 1 2.9 0v6m0-6V3.5a1.45 1.45 0 0 1 2.9 0V11m0-6.2a1.45 1.45 0 0 1 2.9 0V11.5m0-4.2a1.4 1.4 0 0 1 2.8 0V14q0 3.5-2.5 5v2.5M9.5 21.5V19Q7 18 5.5 16l-2.3-3.4a1.5 1.5 0 0 1 2.3-1.8L7.5 13',
  scissors:
    'M7.5 12 5.2 4.8a1.55 1.55 0 0 1 3-1L10.5 10l1.5-6.6a1.55 1.55 0 0 1 3 .7L13.3 12m.2-1.2a1.4 1.4 0 0 1 2.7.4v2m0-1.7a1.35 1.35 0 0 1 2.7 0V14q0 3.5-2.9 5v2.5M9 21.5V19q-3.7-1.5-3.7-4.8Q5.3 12 7.5 12h4.2a1.5 1.5 0 0 1 0 3H9.3q1.7.6 1.7 2.3',
};

function handCard(table: Table, hand: Hand): TemplateResult {
  return html`${icon(DRAWINGS[hand])}<span>${jankenWords(table.words).hands[hand]}</span>`;
}

function revealed(table: Table): TemplateResult | null {
  const { shownHands, blackSeat } = table.match;
  if (!shownHands) return null;
  const near = table.soleSeat ?? 0;
  return html`<div class="revealed" aria-hidden="true">
    ${[near, otherSeat(near)].map(
      (seat) =>
        html`<span class="hand ${seat === blackSeat ? 'won' : ''}">
          ${handCard(table, shownHands[seat])}
        </span>`,
    )}
  </div>`;
}

/** Lies over the empty board until the colours are known, then shows both hands and fades. */
export function jankenView(table: Table): TemplateResult | null {
  const { session, words, jankenSeat, match } = table;
  if (table.phase !== 'janken') {
    const isFresh = table.sawJanken && match.game.moves.length === 0 && !table.held && !table.aim;
    return isFresh ? html`<div class="janken decided">${revealed(table)}</div>` : null;
  }
  const choice = (hand: Hand): TemplateResult =>
    html`<button
      class="hand"
      aria-disabled=${jankenSeat === null}
      @click=${() => jankenSeat === null || session.act(jankenSeat, { type: 'janken', hand })}
    >
      ${handCard(table, hand)}
    </button>`;
  const chooser = jankenSeat !== null && table.soleSeat === null ? jankenSeat + 1 : 0;
  const skip = html`<button class="link" @click=${() => session.skipJanken?.()}>
    ${jankenWords(words).skip}
  </button>`;
  return html`<div class="janken" role="group" aria-label=${jankenWords(words).title}>
    <div class="card">
      ${match.hands.every((hand) => hand === null) ? revealed(table) : ''}
      <p class="title">
        ${say(table, chooser ? jankenWords(words).player(chooser) : jankenWords(words).title)}
      </p>
      <div class="hands">${HANDS.map(choice)}</div>
      ${session.skipJanken ? skip : ''}
    </div>
  </div>`;
}
