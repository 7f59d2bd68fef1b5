import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { OnDemand } from '../on-demand.js';
import { explanation, whatHappened, whatIsNext } from '../speech/status.js';
import type { Table } from '../table.js';
import { say } from './parts.js';
import { talkView, withEntry } from './talk.js';

const TALK = new OnDemand(async () => (await import('../speech/talk.js')).respond);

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
  const { match, words, host, question, counting, computer, presenter } = table;
  const changes = [match, words, host, question, counting, computer.failed, presenter];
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

export function tableTalkView(table: Table): TemplateResult {
  const onTyped = async (typed: string): Promise<void> => {
    const answer = (await TALK.load())(table, typed);
    if (answer) table.set({ log: withEntry(table.log, { typed, answer }) });
  };
  return html`<div class="talk" @focusin=${() => TALK.now()}>
    ${talkView(table.words, table.log, onTyped)}
  </div>`;
}
