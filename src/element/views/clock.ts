import { html, type TemplateResult } from 'lit';
import type { Clock } from '../../match/clock.js';
import { clocksAt, colorOfSeat, type Seat } from '../../match/match.js';
import type { Table } from '../table.js';

const LOW_SECONDS = 10;

/** Of the main time, and then of the current period. */
export function secondsShown({ mainMs, periodMs }: Clock): number {
  return Math.ceil((mainMs > 0 ? mainMs : periodMs) / 1000);
}

export function clockText(clock: Clock): string {
  const seconds = secondsShown(clock);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Whether the time shown is all that stands between the player and a loss or a lost period. */
export function isLastStretch({ mainMs, periods }: Clock): boolean {
  return mainMs === 0 || periods === 0;
}

export function clockView({ match, session, words }: Table, seat: Seat): TemplateResult | null {
  const clock = clocksAt(match, session.now())?.[seat];
  if (!clock) return null;
  const isLow = isLastStretch(clock) && secondsShown(clock) <= LOW_SECONDS;
  const periods = html` <small aria-hidden="true">×${clock.periods}</small>
    <span class="unseen">${words.periods(clock.periods)}</span>`;
  return html`<span
    class="clock ${isLow ? 'low' : ''}"
    role="timer"
    aria-label=${words.clock(colorOfSeat(match, seat))}
    >${clockText(clock)}${clock.periods > 0 ? periods : ''}</span
  >`;
}
