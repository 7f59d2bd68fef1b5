import { html, type TemplateResult } from 'lit';
import { createGame } from '../../games/registry.js';
import type { ClockSettings } from '../../match/clock.js';
import type { MatchSettings } from '../../match/match.js';
import { APP_GAMES } from '../games/index.js';
import { gameTitle } from '../screens/listing.js';
import { boardWords } from '../shell/appearance.js';
import { gamePicture } from '../shell/picture.js';
import { Refused } from './online/api.js';
import { friendWords } from './words/words.js';

function clockWords(clock: ClockSettings): string {
  const { terms } = friendWords();
  const minutes = Math.round(clock.mainMs / 6000) / 10;
  if (clock.kind === 'fischer') return terms.fischer(minutes, clock.incrementMs / 1000);
  return terms.byoyomi(minutes, clock.periods, clock.periodMs / 1000);
}

function preview({ options, clock, swap, strict }: MatchSettings): TemplateResult {
  const { terms } = friendWords();
  const game = createGame(options);
  const facts = [
    APP_GAMES[game.options.game].summary(game.options),
    swap ? terms.swap : '',
    clock ? clockWords(clock) : '',
    strict ? terms.strict : '',
  ];
  return html`<figure>
    ${gamePicture(game)}
    <figcaption><b>${gameTitle(game)}</b> ${boardWords().sentences(facts)}</figcaption>
  </figure>`;
}

/** A page before the game: its first position and terms, beside what there is to do. */
export function lobbyView(
  header: TemplateResult,
  settings: MatchSettings,
  body: TemplateResult,
): TemplateResult {
  return html`<div class="page friend-page">
    ${header}
    <div class="lobby">
      ${preview(settings)}
      <div class="card">${body}</div>
    </div>
  </div>`;
}

export function troubleWords(error: Error): string {
  const { refusals, refused, unreachable } = friendWords();
  if (!(error instanceof Refused)) return unreachable;
  return Object.hasOwn(refusals, error.code)
    ? refusals[error.code as keyof typeof refusals]
    : refused;
}
