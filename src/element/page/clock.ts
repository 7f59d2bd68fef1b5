import { html, type TemplateResult } from 'lit-html';
import { clocksAt, colorOfSeat, type Seat } from '../../match/match.js';
import { clockText, isLastStretch, secondsShown } from '../speech/clock.js';
import type { Table } from '../table.js';

const LOW_SECONDS = 10;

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
