import type { Seat } from '../../match/match.js';
import type { Table } from '../table.js';
import { jankenWords } from './janken-words.js';

export function jankenOutcome({ match, words, soleSeat }: Table): string {
  const { shownHands, blackSeat, game } = match;
  if (!shownHands) return '';
  const first = soleSeat ?? 0;
  const shown = jankenWords(words).shown(shownHands[first], shownHands[1 - first]);
  if (blackSeat === null) return words.sentences([shown, jankenWords(words).tie]);
  const komi = game.options.game === 'blockgo' ? game.options.komi : 0;
  if (soleSeat === null)
    return words.sentences([shown, jankenWords(words).wonBy(blackSeat + 1, komi)]);
  const outcome = soleSeat === blackSeat ? jankenWords(words).won(komi) : jankenWords(words).lost;
  return words.sentences([shown, outcome]);
}

export function duringJanken({ words, soleSeat, jankenSeat }: Table): string {
  if (jankenSeat === null)
    return soleSeat === null ? jankenWords(words).title : jankenWords(words).waiting;
  return soleSeat === null
    ? jankenWords(words).chooseHidden(jankenSeat + 1)
    : jankenWords(words).choose;
}

/** Two people on one device need names only while janken, or its outcome, tells them apart. */
export function jankenName({ match, words }: Table, seat: Seat): string {
  return match.shownHands || match.blackSeat === null ? jankenWords(words).player(seat + 1) : '';
}
