import { html, type TemplateResult } from 'lit';
import { GAME_NAMES, type GameName } from '../../../games/registry.js';
import { icon } from '../../../ui/index.js';
import { boardWords } from '../../shell/appearance.js';
import { fileButton } from '../../shell/fields.js';
import { APP_ICONS } from '../../shell/icons.js';
import { Screen } from '../../shell/screen.js';
import { button } from '../views/parts.js';
import { reviewWords } from '../words/words.js';
import { sourceOf } from './drop.js';
import { EmptyBoardSheet } from './empty-board-sheet.js';
import { importView } from './import-view.js';
import { recordImporter } from './record-importer.js';
import { forgetSearch, type RecordList } from './record-list.js';

/** Records that look like problems can be solved instead. */
function solveButton(): TemplateResult | null {
  const { problemFiles, state } = recordImporter;
  if (!problemFiles || !state || state.share !== undefined) return null;
  const solve = async (): Promise<void> =>
    (await import('../../puzzles/sets/importer.js')).setImporter.add(problemFiles);
  return button(reviewWords().open.solve, () => void solve(), 'tinted');
}

function pickerView(): TemplateResult {
  const own = reviewWords().open;
  const paste = (event: SubmitEvent): void => {
    event.preventDefault();
    const content = String(new FormData(event.target as HTMLFormElement).get('record'));
    recordImporter.add([{ name: '', content }]);
  };
  const add = (files: File[]): void => recordImporter.add(files.map(sourceOf));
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
    recordImporter.addEventListener('change', this.noticeImport);
    if (recordImporter.state) forgetSearch();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    recordImporter.removeEventListener('change', this.noticeImport);
    recordImporter.dismiss();
  }

  protected override render(): TemplateResult {
    const { open: own, mistakes, progress } = reviewWords();
    const emptyBoard = (game: GameName): TemplateResult =>
      button(boardWords().games[game].name, () => new EmptyBoardSheet(game).open());
    return html`<div class="page library">
      ${this.header()}
      <div class="ways opening">
        ${importView(recordImporter, own)} ${solveButton()} ${pickerView()}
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
    const share = recordImporter.state?.share;
    this.requestUpdate();
    if (share === 0) {
      forgetSearch();
      scrollTo(0, 0);
    }
    if (share === undefined) void this.querySelector<RecordList>('kokyu-records')?.refresh();
  };
}

customElements.define('kokyu-open', OpenScreen);
