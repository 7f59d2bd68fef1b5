import { html, type TemplateResult } from 'lit-html';
import { HANDS, otherSeat, type BySeat, type Hand, type Seat } from '../../match/match.js';
import type { BoardState } from '../position/board-state.js';
import type { Frame } from '../screen/content.js';
import { icon } from '../screen/icons.js';
import { say } from '../screen/parts.js';
import type { Words } from '../words/en.js';
import { JANKEN_WORDS } from './janken-words.js';

/** Janken for the first move, in a match or in the lesson about it. */
export interface Janken {
  /** Of the last complete round. */
  readonly lastHands: BySeat<Hand> | null;
  readonly winner: Seat | null;
  readonly isRoundBegun?: boolean;
  /** `null` where two people share the screen. */
  readonly you: Seat | null;
  /** Who here has still to show a hand. */
  readonly chooser: Seat | null;
  /** What the winner adds to the case. */
  readonly komi: number;
  /** By seat, where the players have them. */
  readonly names?: readonly (string | undefined)[];
  choose(hand: Hand): unknown;
  skip?(): void;
}

/** A right hand from the palm side, on a 24-unit square. */
const DRAWINGS: Record<Hand, string> = {
  rock: 'M6 11V8.5a1.6 1.6 0 0 1 3.2 0V10M9.2 8a1.6 1.6 0 0 1 3.2 0v2m0-2a1.6 1.6 0 0 1 3.2 0v3.5m0-2.5a1.6 1.6 0 0 1 3.2 0v5q0 3.5-2.8 5v2.5M9 21.5V19q-4.2-1.5-4.2-5.5Q4.8 11 7 11h4.5a1.6 1.6 0 0 1 0 3.2H9q2 .8 2 2.8',
  paper:
    'M7.5 14V5a1.45 1.45 0 0 1 2.9 0v6m0-6V3.5a1.45 1.45 0 0 1 2.9 0V11m0-6.2a1.45 1.45 0 0 1 2.9 0V11.5m0-4.2a1.4 1.4 0 0 1 2.8 0V14q0 3.5-2.5 5v2.5M9.5 21.5V19Q7 18 5.5 16l-2.3-3.4a1.5 1.5 0 0 1 2.3-1.8L7.5 13',
  scissors:
    'M7.5 12 5.2 4.8a1.55 1.55 0 0 1 3-1L10.5 10l1.5-6.6a1.55 1.55 0 0 1 3 .7L13.3 12m.2-1.2a1.4 1.4 0 0 1 2.7.4v2m0-1.7a1.35 1.35 0 0 1 2.7 0V14q0 3.5-2.9 5v2.5M9 21.5V19q-3.7-1.5-3.7-4.8Q5.3 12 7.5 12h4.2a1.5 1.5 0 0 1 0 3H9.3q1.7.6 1.7 2.3',
};

export function nameInJanken({ language }: Words, { names }: Janken, seat: Seat): string {
  return names?.[seat] ?? JANKEN_WORDS[language].player(seat + 1);
}

function handCard({ language }: Words, hand: Hand): TemplateResult {
  return html`${icon(DRAWINGS[hand])}<span>${JANKEN_WORDS[language].hands[hand]}</span>`;
}

function revealed(words: Words, { lastHands, winner, you }: Janken): TemplateResult | null {
  if (!lastHands) return null;
  const near = you ?? 0;
  const card = (seat: Seat): TemplateResult =>
    html`<span class="hand ${seat === winner ? 'won' : ''}"
      >${handCard(words, lastHands[seat])}</span
    >`;
  return html`<div class="revealed" aria-hidden="true">${[near, otherSeat(near)].map(card)}</div>`;
}

function choiceView(state: BoardState, janken: Janken): TemplateResult {
  const { words } = state;
  const { chooser, you, skip } = janken;
  const own = JANKEN_WORDS[words.language];
  const choice = (hand: Hand): TemplateResult =>
    html`<button class="hand" aria-disabled=${chooser === null} @click=${() => janken.choose(hand)}>
      ${handCard(words, hand)}
    </button>`;
  const title = chooser !== null && you === null ? nameInJanken(words, janken, chooser) : own.title;
  return html`<div class="janken" role="group" aria-label=${own.title}>
    <div class="card">
      ${janken.isRoundBegun ? '' : revealed(words, janken)}
      <p class="title">${say(state, title)}</p>
      <div class="hands">${HANDS.map(choice)}</div>
      ${skip && html`<button class="link" @click=${() => skip()}>${own.skip}</button>`}
    </div>
  </div>`;
}

/** Lies over the empty board until the colours are known, then shows both hands and fades. */
export function jankenOverlay(state: BoardState, janken: Janken): Frame['overlay'] {
  if (janken.winner === null) return { modal: true, view: choiceView(state, janken) };
  if (state.interaction.held || state.interaction.aim) return undefined;
  const view = html`<div class="janken decided">${revealed(state.words, janken)}</div>`;
  return { modal: false, view };
}

/** The last round in words; empty before the first. */
export function jankenOutcome(words: Words, janken: Janken): string {
  const { lastHands, winner, you, komi } = janken;
  if (!lastHands) return '';
  const own = JANKEN_WORDS[words.language];
  const shown = own.shown(lastHands[you ?? 0], lastHands[otherSeat(you ?? 0)]);
  if (winner === null) return words.sentences([shown, own.tie]);
  if (you === null)
    return words.sentences([shown, own.wonBy(nameInJanken(words, janken, winner), komi)]);
  return words.sentences([shown, you === winner ? own.won(komi) : own.lost]);
}
