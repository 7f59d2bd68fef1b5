import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Seat } from '../../match/match.js';
import type { LiveGame } from '../../play/live-game.js';
import { nameOf } from '../../play/session.js';
import type { BoardState } from '../position/board-state.js';
import type { Frame } from '../screen/content.js';
import { nameMove } from '../speech/cells.js';
import type { Words } from '../words/en.js';
import { clockView, clockWarning, readClocks } from './clocks.js';
import { JANKEN_WORDS } from './janken-words.js';
import { jankenOutcome, jankenOverlay, nameInJanken, type Janken } from './janken.js';

function jankenOf({ match, session, soleSeat, jankenSeat }: LiveGame): Janken {
  const { shownHands, blackSeat, hands, game } = match;
  return {
    lastHands: shownHands,
    winner: blackSeat,
    isRoundBegun: hands.some((hand) => hand !== null),
    you: soleSeat,
    names: session.players.map(nameOf),
    chooser: jankenSeat,
    komi: 'komi' in game.options ? game.options.komi : 0,
    choose: (hand) => jankenSeat === null || session.act(jankenSeat, { type: 'janken', hand }),
    skip: session.skipJanken?.bind(session),
  };
}

function janken(live: LiveGame, state: BoardState): Frame['overlay'] {
  // The hands fade by themselves, and a quick first move by the other player must not cut that short.
  const isNews =
    live.sawJanken &&
    live.game.moves.length <=
      (live.soleSeat === live.match.blackSeat || live.soleSeat === null ? 0 : 1);
  return live.phase === 'janken' || isNews ? jankenOverlay(state, jankenOf(live)) : undefined;
}

function duringJanken(live: LiveGame, all: Words): string {
  const { soleSeat, jankenSeat } = live;
  const words = JANKEN_WORDS[all.language];
  if (jankenSeat === null) return soleSeat === null ? words.title : words.waiting;
  return soleSeat === null
    ? words.chooseHidden(nameInJanken(all, jankenOf(live), jankenSeat))
    : words.choose;
}

/** Two people on one device need names only while janken, or its outcome, tells them apart. */
function jankenName({ match }: LiveGame, { language }: Words, seat: Seat): string {
  return match.shownHands || match.blackSeat === null
    ? JANKEN_WORDS[language].player(seat + 1)
    : '';
}

function moveList({ game }: LiveGame, { words, view }: BoardState): unknown {
  const item = (move: string): TemplateResult => html`<li>${nameMove(words, view, move)}</li>`;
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

/** Janken, clocks and the list of moves: the parts of a match that fills the window. */
export const PAGE_PARTS = {
  janken,
  duringJanken,
  jankenOutcome: (live: LiveGame, words: Words): string => jankenOutcome(words, jankenOf(live)),
  jankenName,
  clock: clockView,
  clockWarning,
  readClocks,
  moveList,
};

export type PageParts = typeof PAGE_PARTS;
