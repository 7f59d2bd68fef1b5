import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { confirm } from '../../shell/confirm.js';
import { optionsOf, selectField } from '../../shell/fields.js';
import { Paging, removeButton } from '../../shell/lists.js';
import { AppElement } from '../../shell/screen.js';
import { store } from '../../storage/store.js';
import { words } from '../../words/words.js';
import { changeStudyChoices, studyChoices } from '../choices.js';
import { boardTitle, button, titleOf } from '../views/parts.js';
import { reviewWords } from '../words/words.js';
import { openLibrary } from './backup.js';
import { onLibraryChange } from './database.js';
import type { Entry } from './entry.js';
import { deleteRecords } from './records.js';
import { countEntries, findEntries } from './search.js';

/** During an import the list changes faster than it is worth reading. */
const REFRESH_MS = 400;

/** The search, and how far the list was opened, are still there on coming back from a record. */
const browsing = { query: '', shown: Paging.LENGTH };

function aboutView({ summary, fileName, edited, analysedAt }: Entry): TemplateResult {
  const own = reviewWords().open;
  if (!summary) return html`<span class="about"><b>${fileName}</b>${own.damaged}</span>`;
  const [title, board] = [titleOf(summary, fileName), boardTitle(summary)];
  const { moves, result, date, event } = summary;
  const facts = [board !== title && board, words().list.moves(moves), result, date, event];
  const tags = [edited && own.edited, analysedAt && own.analysed].filter(Boolean);
  return html`<span class="about">
      <b>${title}</b><small>${facts.filter(Boolean).join(' · ')}</small>
      ${fileName && fileName !== title ? html`<small>${fileName}</small>` : ''}
    </span>
    <span class="tags">${tags.map((tag) => html`<span class="tag">${tag}</span> `)}</span>`;
}

/** The kept records. Only the lines that are shown are in memory. */
export class RecordList extends AppElement {
  private entries?: Entry[];
  private total?: number;
  private connection?: AbortController;
  private refreshing?: ReturnType<typeof setTimeout>;
  /** Counts the searches, so that a slow one does not replace a later one. */
  private searches = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    onLibraryChange(() => {
      this.refreshing ??= setTimeout(() => void this.refresh(), REFRESH_MS);
    }, this.connection.signal);
    void this.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    clearTimeout(this.refreshing);
  }

  async refresh(): Promise<void> {
    clearTimeout(this.refreshing);
    this.refreshing = undefined;
    await openLibrary();
    await this.search();
    this.total = await countEntries().catch(() => 0);
    this.requestUpdate();
  }

  protected override render(): TemplateResult | null {
    const { entries, total } = this;
    const { query, shown } = browsing;
    if (!entries || (entries.length === 0 && (!query || total === 0))) return null;
    const own = reviewWords().open;
    const type = ({ target }: Event): void =>
      void this.search({ query: (target as HTMLInputElement).value, shown: Paging.LENGTH });
    const more = (): void => void this.search({ shown: shown + Paging.LENGTH });
    const hasMore = entries.length > shown;
    const found = query.trim() ? own.found(Math.min(entries.length, shown), hasMore) : '';
    return html`<h2>${own.kept} <small>${total === undefined ? '' : own.count(total)}</small></h2>
      <div class="finder">
        <label class="text">
          <span>${own.filter}</span
          ><input type="search" placeholder=${own.filterHint} .value=${query} @input=${type} />
        </label>
        ${selectField({
          label: own.order,
          value: studyChoices().order,
          options: optionsOf(own.orders),
          change: (order) => {
            changeStudyChoices({ order });
            void this.search({ shown: Paging.LENGTH });
          },
        })}
      </div>
      <p class="quiet" role="status">${found}</p>
      <ul class="listings">
        ${repeat(entries.slice(0, shown), ({ id }) => id, this.line)}
      </ul>
      <div class="buttons">
        ${hasMore ? button(words().list.more, more) : ''}
        ${entries.length > 1 ? button(found ? own.deleteFound : own.deleteAll, this.deleteFound, 'danger') : ''}
      </div>`;
  }

  private readonly line = (entry: Entry): TemplateResult =>
    html`<li class="card">
      <a class="listing" href="#/review/record/${entry.id}">${aboutView(entry)}</a>
      ${removeButton(this.closest('main') ?? this, () => void this.delete([entry]))}
    </li>`;

  private async search(change: Partial<typeof browsing> = {}): Promise<void> {
    const { query, shown } = Object.assign(browsing, change);
    const search = ++this.searches;
    const entries = await findEntries(query, studyChoices().order, shown + 1).catch(() => []);
    if (search !== this.searches) return;
    this.entries = entries;
    this.requestUpdate();
  }

  private async delete(entries: readonly Entry[]): Promise<void> {
    await deleteRecords(entries.map(({ id }) => id)).catch((error: unknown) => store.fail(error));
    await this.refresh();
  }

  private readonly deleteFound = async (): Promise<void> => {
    const own = reviewWords().open;
    const entries = await findEntries(browsing.query, 'recent', Infinity);
    const question = { title: own.askDelete(entries.length), warning: own.deleteWarning };
    if (!(await confirm({ ...question, yes: words().list.reallyDelete }))) return;
    browsing.query = '';
    await this.delete(entries);
    this.closest('main')?.querySelector('h1')?.focus();
  };
}

/** Newly added records come first, where they can be seen. */
export function forgetSearch(): void {
  Object.assign(browsing, { query: '', shown: Paging.LENGTH });
}

customElements.define('kokyu-records', RecordList);
