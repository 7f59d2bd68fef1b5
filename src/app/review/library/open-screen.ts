import { html, type TemplateResult } from 'lit';
import { GAME_NAMES, type GameName } from '../../../games/registry.js';
import { icon, RECORD_WORDS } from '../../../ui/index.js';
import { boardWords, language } from '../../shell/appearance.js';
import { fileButton } from '../../shell/fields.js';
import { APP_ICONS } from '../../shell/icons.js';
import { Screen } from '../../shell/screen.js';
import { button } from '../views/parts.js';
import { reviewWords } from '../words/words.js';
import { sourceOf } from './drop.js';
import { EmptyBoardSheet } from './empty-board-sheet.js';
import { importer, type ImportState } from './importer.js';
import type { Refusal } from './reader.js';
import { forgetSearch, type RecordList } from './record-list.js';

const MOST_REFUSALS = 5;

function refusalView({ fileName, code, detail = '' }: Refusal): TemplateResult {
  const why = code ? RECORD_WORDS[language()].errors[code](detail) : reviewWords().open.unreadable;
  return html`<p>${fileName ? html`<b>${fileName}</b>` : ''} ${why}</p>`;
}

function refusalsView(refusals: readonly Refusal[] = []): TemplateResult {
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
function importView(state: ImportState | undefined): TemplateResult {
  const own = reviewWords().open;
  const { share, added = 0, known = 0, refusals = [] } = state ?? {};
  const isSilent = !state || (added + known === 0 && refusals.length > 0);
  const outcome = isSilent ? '' : own.imported(added, known);
  const progress = html`<div class="progress">
    <progress aria-label=${own.reading} .value=${share ?? 0}></progress>
    <span>${own.count(added + known)}</span>
    ${button(reviewWords().analysis.stop, () => importer.stop())}
  </div>`;
  return html`<p role="status">${share === undefined ? outcome : own.reading}</p>
    ${share === undefined ? '' : progress} ${refusalsView(refusals)}`;
}

function pickerView(): TemplateResult {
  const own = reviewWords().open;
  const paste = (event: SubmitEvent): void => {
    event.preventDefault();
    const content = String(new FormData(event.target as HTMLFormElement).get('record'));
    importer.add([{ name: '', content }]);
  };
  const add = (files: File[]): void => importer.add(files.map(sourceOf));
  return html`<div class="card picker">
    ${icon(APP_ICONS.open)}
    <div class="buttons">
      ${fileButton(own.choose, '', add, 'files')} ${fileButton(own.chooseFolder, '', add, 'folder')}
    </div>
    <p class="quiet">${own.dropHere} ${own.formats}</p>
    <form @submit=${paste}>
      <textarea
        name="record"
        rows="1"
        required
        aria-label=${own.paste}
        placeholder=${own.paste}
      ></textarea>
      <button class="button">${own.openPasted}</button>
    </form>
  </div>`;
}

/** The ways to open records, and those that are kept. */
export class OpenScreen extends Screen {
  protected get heading(): string {
    return reviewWords().open.title;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    importer.addEventListener('change', this.noticeImport);
    if (importer.state) forgetSearch();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    importer.removeEventListener('change', this.noticeImport);
    importer.dismiss();
  }

  protected override render(): TemplateResult {
    const { open: own, mistakes, progress } = reviewWords();
    const emptyBoard = (game: GameName): TemplateResult =>
      button(boardWords().games[game].name, () => new EmptyBoardSheet(game).open());
    return html`<div class="page library">
      ${this.header()}
      <div class="ways opening">
        ${importView(importer.state)} ${pickerView()}
        <div class="buttons">
          <a class="button" href="#/mistakes">${mistakes.title}</a>
          <a class="button" href="#/progress">${progress.title}</a>
        </div>
        <h2>${own.blank}</h2>
        <div class="buttons">${GAME_NAMES.map(emptyBoard)}</div>
      </div>
      <kokyu-records class="opening"></kokyu-records>
    </div>`;
  }

  private readonly noticeImport = (): void => {
    const share = importer.state?.share;
    this.requestUpdate();
    if (share === 0) {
      forgetSearch();
      scrollTo(0, 0);
    }
    if (share === undefined) void this.querySelector<RecordList>('kokyu-records')?.refresh();
  };
}

customElements.define('kokyu-open', OpenScreen);
