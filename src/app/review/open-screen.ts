import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { createGame, GAME_NAMES, type Game } from '../../games/registry.js';
import { countMoves } from '../../records/edit/cursor.js';
import { recordFromGame } from '../../records/games.js';
import { gameInfo, type GameInfo } from '../../records/info.js';
import { mainLine, type GameRecord } from '../../records/tree.js';
import { icon } from '../../ui/index.js';
import { APP_GAMES } from '../games/index.js';
import { gameTitle } from '../screens/listing.js';
import { fileButton } from '../shell/fields.js';
import { APP_ICONS } from '../shell/icons.js';
import { Paging, removeButton } from '../shell/lists.js';
import { Screen } from '../shell/screen.js';
import { words } from '../words/words.js';
import { opened, openRecord, openSources, type Refusal } from './opening.js';
import { recentRecords, recordToRead } from './saved-records.js';
import { storedRecords, type StoredRecord } from './stored.js';
import { boardTitle, button, shortened, titleOf } from './views/parts.js';
import { reviewWords } from './words/words.js';

const MOST_REFUSALS = 5;

const infos = new WeakMap<GameRecord, GameInfo>();

function infoOf(record: GameRecord): GameInfo {
  const info = infos.get(record) ?? gameInfo(record);
  infos.set(record, info);
  return info;
}

function matches(record: GameRecord, query: string): boolean {
  const { players, title, event, date, place } = infoOf(record);
  const text = [players.black, players.white, title, event, date, place].join(' ').toLowerCase();
  return query.split(/\s+/).every((word) => text.includes(word));
}

function aboutView(record: GameRecord, tag = ''): TemplateResult {
  const info = infoOf(record);
  const moves = words().list.moves(countMoves(mainLine(record.root)));
  const [title, board] = [titleOf(record, info), boardTitle(info)];
  const facts = [board !== title && board, moves, info.result, info.date, shortened(info.event)];
  return html`<span class="about">
      <b>${title}</b><small>${facts.filter(Boolean).join(' · ')}</small>
    </span>
    ${tag ? html`<span class="tag">${tag}</span>` : ''}`;
}

function refusalsView(): TemplateResult {
  const { refusals, isReading } = opened;
  const own = reviewWords().open;
  const line = ({ fileName, say }: Refusal): TemplateResult =>
    html`<p>${fileName ? html`<b>${fileName}</b>` : ''} ${say()}</p>`;
  const unlisted = refusals.length - MOST_REFUSALS;
  return html`<div class="refusals" role="alert">
      ${refusals.slice(0, MOST_REFUSALS).map(line)}
      ${unlisted > 0 ? html`<p>${own.moreRefusals(unlisted)}</p>` : ''}
    </div>
    <p class="quiet" role="status">${isReading ? own.reading : ''}</p>`;
}

function pickerView(): TemplateResult {
  const own = reviewWords().open;
  const paste = (event: SubmitEvent): void => {
    event.preventDefault();
    void openSources([String(new FormData(event.target as HTMLFormElement).get('record'))]);
  };
  return html`<div class="card picker">
    ${icon(APP_ICONS.open)} ${fileButton(own.choose, '', (file) => void openSources([file]))}
    <p>${own.dropHere}</p>
    <p class="quiet">${own.formats}</p>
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

function blanksView(): TemplateResult {
  const games = GAME_NAMES.flatMap((name) => APP_GAMES[name].blankBoards).map((it) =>
    createGame(it),
  );
  const blank = (game: Game): TemplateResult =>
    button(gameTitle(game), () => openRecord(recordFromGame(game)));
  return html`<h2>${reviewWords().open.blank}</h2>
    <div class="buttons">${games.map(blank)}</div>`;
}

/** The ways to open a record, the games of a collection, and the records opened before. */
export class OpenScreen extends Screen {
  private query = '';
  private readonly redraw = (): void => this.requestUpdate();
  private readonly games = new Paging(this.redraw);
  private readonly recent = new Paging(this.redraw);

  protected get heading(): string {
    return reviewWords().open.title;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    opened.addEventListener('change', this.noticeOpening);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    opened.removeEventListener('change', this.noticeOpening);
    opened.refusals = [];
  }

  protected override render(): TemplateResult {
    const mistakes = html`<a class="button" href="#/mistakes">${reviewWords().mistakes.title}</a>`;
    return html`<div class="page narrow opening">
      ${this.header('#/', mistakes)} ${refusalsView()} ${this.collection()} ${pickerView()}
      ${this.recentRecords()} ${blanksView()}
    </div>`;
  }

  private readonly noticeOpening = (): void => {
    this.query = '';
    this.redraw();
    scrollTo(0, 0);
  };

  private collection(): TemplateResult | null {
    const { records } = opened;
    if (records.length === 0) return null;
    const own = reviewWords().open;
    const query = this.query.trim().toLowerCase();
    const found = query ? records.filter((record) => matches(record, query)) : records;
    const search = ({ target }: Event): void => {
      this.query = (target as HTMLInputElement).value;
      this.redraw();
    };
    const line = (record: GameRecord): TemplateResult =>
      html`<li class="card">
        <button class="listing" @click=${() => openRecord(record)}>${aboutView(record)}</button>
      </li>`;
    const filter = html`<label class="text">
      <span>${own.filter}</span><input type="search" .value=${this.query} @input=${search} />
    </label>`;
    return html`<h2 aria-live="polite">${own.collection(found.length)}</h2>
      ${records.length > Paging.LENGTH ? filter : ''}
      <ul class="listings">
        ${this.games.of(found).map(line)}
      </ul>
      ${this.games.more(found)}`;
  }

  private recentRecords(): TemplateResult | null {
    const all = recentRecords();
    if (all.length === 0) return null;
    const own = reviewWords().open;
    const line = ([id, stored]: [string, StoredRecord]): TemplateResult => {
      const record = recordToRead(stored);
      return html`<li class="card">
        <a class="listing" href="#/review/record/${id}">
          ${record ? aboutView(record, stored.edited ? own.edited : '') : own.damaged}
        </a>
        ${removeButton(this, () => storedRecords.delete(id))}
      </li>`;
    };
    return html`<h2>${own.recent}</h2>
      <ul class="listings">
        ${repeat(this.recent.of(all), ([id]) => id, line)}
      </ul>
      ${this.recent.more(all)}`;
  }
}

customElements.define('kokyu-open', OpenScreen);
