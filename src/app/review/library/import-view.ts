import { html, type TemplateResult } from 'lit';
import { RECORD_WORDS } from '../../../ui/index.js';
import { language } from '../../shell/appearance.js';
import { reviewWords } from '../words/words.js';
import type { Importer } from './importer.js';
import type { Refusal } from './reader.js';

const MOST_REFUSALS = 5;

/** How an import counts what it has added. */
export interface ImportWords {
  count(count: number): string;
  imported(added: number, known: number): string;
}

function refusalView({ fileName, code, detail = '' }: Refusal): TemplateResult {
  const own = reviewWords().open;
  const reasons = { ...RECORD_WORDS[language()].errors, ...own.leftOut };
  return html`<p>
    ${fileName ? html`<b>${fileName}</b>` : ''} ${code ? reasons[code](detail) : own.unreadable}
  </p>`;
}

function refusalsView(refusals: readonly Refusal[]): TemplateResult {
  const rest = refusals.slice(MOST_REFUSALS);
  const more = html`<details>
    <summary>${reviewWords().open.moreRefusals(rest.length)}</summary>
    ${rest.map(refusalView)}
  </details>`;
  return html`<div class="refusals">
    <div role="alert">${refusals.slice(0, MOST_REFUSALS).map(refusalView)}</div>
    ${rest.length > 0 ? more : ''}
  </div>`;
}

/** A screen reader is told that the import has begun and how it ended, but not of every batch. */
export function importView(importer: Importer, own: ImportWords): TemplateResult {
  const { state } = importer;
  const { open, analysis } = reviewWords();
  const { share, added = 0, known = 0, refusals = [] } = state ?? {};
  const isSilent = !state || (added + known === 0 && refusals.length > 0);
  const outcome = isSilent ? '' : own.imported(added, known);
  const progress = html`<div class="progress">
    <progress aria-label=${open.reading} .value=${share ?? 0}></progress>
    <span>${own.count(added + known)}</span>
    <button class="button" @click=${() => importer.stop()}>${analysis.stop}</button>
  </div>`;
  return html`<p role="status">${share === undefined ? outcome : open.reading}</p>
    ${share === undefined ? '' : progress} ${refusalsView(refusals)}`;
}
