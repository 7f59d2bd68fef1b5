import { html, type TemplateResult } from 'lit-html';
import { COLORS } from '../../core/color.js';
import type { Clock } from '../../match/clock.js';
import {
  clocksAt,
  colorOfSeat,
  deadlineOf,
  seatOf,
  seatToMove,
  type Seat,
} from '../../match/match.js';
import type { LiveGame } from '../../play/live-game.js';
import type { Words } from '../words/en.js';

const LOW_SECONDS = 10;
const SPOKEN_SECONDS = [30, 10];

/** Of the main time, and then of the current period. */
function secondsShown({ mainMs, periodMs }: Clock): number {
  return Math.ceil((mainMs > 0 ? mainMs : periodMs) / 1000);
}

function clockText(clock: Clock): string {
  const seconds = secondsShown(clock);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Whether the time shown is all that stands between the player and a loss or a lost period. */
function isLastStretch({ mainMs, periods }: Clock): boolean {
  return mainMs === 0 || periods === 0;
}

function clockOf({ timedMatch, session }: LiveGame, seat: Seat): Clock | undefined {
  return clocksAt(timedMatch, session.now())?.[seat];
}

export function clockView(live: LiveGame, words: Words, seat: Seat): TemplateResult | null {
  const clock = clockOf(live, seat);
  if (!clock) return null;
  const isLow = isLastStretch(clock) && secondsShown(clock) <= LOW_SECONDS;
  const periods = html` <small aria-hidden="true">×${clock.periods}</small>
    <span class="unseen">${words.periods(clock.periods)}</span>`;
  return html`<span
    class="clock ${isLow ? 'low' : ''}"
    role="timer"
    aria-label=${words.clock(colorOfSeat(live.match, seat))}
    >${clockText(clock)}${clock.periods > 0 ? periods : ''}</span
  >`;
}

/** For a screen reader, as the time of the player here runs out. */
export function clockWarning(live: LiveGame, words: Words): string {
  const { timedMatch: match, seatsHere } = live;
  const clock = clockOf(live, seatToMove(match));
  const isOurs = seatsHere.includes(seatToMove(match));
  if (!clock || !isOurs || deadlineOf(match) === null || !isLastStretch(clock)) return '';
  const seconds = secondsShown(clock);
  return SPOKEN_SECONDS.includes(seconds) ? words.secondsLeft(match.game.turn, seconds) : '';
}

/** Both clocks in words; empty without any. */
export function readClocks(live: LiveGame, words: Words): string {
  const sentences = COLORS.map((color) => {
    const clock = clockOf(live, seatOf(live.match, color));
    if (!clock) return '';
    const periods = clock.periods > 0 ? [words.periods(clock.periods)] : [];
    return words.talk.pieces(color, words.list([clockText(clock), ...periods]));
  });
  return words.sentences(sentences);
}
