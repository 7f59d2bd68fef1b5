import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { otherColor } from '../../core/color.js';
import { nameMove } from '../speech/moves.js';
import { explanation, whatHappened, whatIsNext } from '../speech/status.js';
import { respond } from '../speech/talk.js';
import type { Table } from '../table.js';
import { say } from './parts.js';
import { talkView, withEntry } from './talk.js';

function note(table: Table): TemplateResult {
  const { focus, hint, host, game, words } = table;
  const why = focus?.reason && host.whyLink?.(game.options.game, focus.reason);
  return html`<p class="note ${focus?.reason ? 'refusal' : ''}">
    ${say(table, focus?.text || hint?.text || '')}
    ${why ? html`<a href=${why}>${words.notes.why}</a>` : ''}
  </p>`;
}

function matchStatus(table: Table): TemplateResult {
  const isOver = table.phase === 'finished';
  return html`<p class="headline ${isOver ? 'result' : ''}">
      <span class="happened">${say(table, whatHappened(table))}</span>
      <b>${say(table, whatIsNext(table))}</b>
    </p>
    <p class="explanation">${say(table, explanation(table))}</p>
    <p class="unseen">${table.presenter.speakCount?.(table)}</p>`;
}

/** Not atomic: a screen reader then says only the part that changed, and each move once. */
export function statusView(table: Table, clockWarning: string): TemplateResult {
  const { match, words, host, question, counting, computer } = table;
  const changes = [match, words, host, question, counting, computer.failed];
  return html`<div class="status" part="status" role="status" aria-atomic="false">
    ${guard(changes, () =>
      host.bare
        ? html`<p class="unseen">${host.announces ? '' : whatHappened(table)}</p>`
        : matchStatus(table),
    )}
    ${note(table)}
    <p class="unseen">${clockWarning}</p>
  </div>`;
}

export function moveListView({ game, words }: Table): unknown {
  const first = game.options.setup.turn;
  const item = (move: string, ply: number): TemplateResult =>
    html`<li class=${ply % 2 === 0 ? first : otherColor(first)}>
      ${nameMove(words, game, move)}
    </li>`;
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

export function tableTalkView(table: Table): TemplateResult {
  const onTyped = (typed: string): void => {
    const answer = respond(table, typed);
    if (answer) table.set({ log: withEntry(table.log, { typed, answer }) });
  };
  return html`<div class="talk">${talkView(table.words, table.log, onTyped)}</div>`;
}
