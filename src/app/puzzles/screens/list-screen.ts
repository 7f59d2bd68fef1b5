import { html, type TemplateResult } from 'lit';
import { GAME_NAMES, type GameName } from '../../../games/registry.js';
import { icon, ICONS } from '../../../ui/index.js';
import { LearnScreen } from '../../learn/screens/parts.js';
import { playerSwitcher } from '../../players/switcher.js';
import { sourceOf } from '../../review/library/drop.js';
import { EmptyBoardSheet } from '../../review/library/empty-board-sheet.js';
import { importView } from '../../review/library/import-view.js';
import { boardWords } from '../../shell/appearance.js';
import { fileButton } from '../../shell/fields.js';
import { APP_ICONS } from '../../shell/icons.js';
import { dueProblems } from '../attempts.js';
import type { BuiltIn } from '../built-in.js';
import type { Series } from '../problem.js';
import { ratingIn } from '../rating.js';
import { setImporter } from '../sets/importer.js';
import { seriesOfSet } from '../sets/series.js';
import { problemSets } from '../sets/stored.js';
import { allAttempts } from '../tries.js';
import { puzzleWords } from '../current-words.js';
import { isChildrensGame, solvedIn, tallyOf, thumbnail } from './parts.js';

/** One game's problems: Today, the device's own sets, and the built-in ones by grade and theme. */
export class PuzzleListScreen extends LearnScreen {
  constructor(
    private readonly game: GameName,
    private readonly builtIn: BuiltIn,
  ) {
    super();
    this.addController(setImporter.redrawing(this));
  }

  protected get heading(): string {
    return puzzleWords().title;
  }

  protected get isForChildren(): boolean {
    return isChildrensGame(this.game);
  }

  protected override render(): TemplateResult {
    const { game, builtIn } = this;
    const own = puzzleWords();
    const tab = (name: GameName): TemplateResult =>
      html`<a href="#/puzzles/${name}" aria-current=${name === game ? 'page' : 'false'}>
        ${boardWords().games[name].name}
      </a>`;
    const due = dueProblems().length;
    const next = builtIn.all.problems.findIndex((problem) => !problem.isSolved());
    const rating = Math.round(ratingIn(allAttempts(), game));
    return html`<div class="page puzzles">
      ${this.header()} ${playerSwitcher()}
      <nav class="tabs" aria-label=${own.games}>${GAME_NAMES.map(tab)}</nav>
      <div class="buttons">
        <a class="button filled" href="#/today/${game}">
          ${icon(ICONS.play)}<span>${due > 0 ? own.today.withDue(due) : own.today.title}</span>
        </a>
        ${next < 0 ? '' : html`<a class="button" href="#${builtIn.all.pathTo(next)}">${own.next}</a>`}
        <a class="button" href="#/mistakes">${own.mistakes}</a>
        <a class="button" href="#/progress">${icon(APP_ICONS.graph)}${own.rating(rating)}</a>
      </div>
      ${this.setsView()} ${this.section(own.byGrade, builtIn.grades)}
      ${this.section(own.themes, builtIn.themes)}
    </div>`;
  }

  private setsView(): TemplateResult {
    const own = puzzleWords().sets;
    const sets = problemSets
      .entries()
      .filter(([, { problems }]) => problems.some(({ game }) => game === this.game))
      .sort(([, a], [, b]) => b.updatedAt - a.updatedAt);
    const add = (files: File[]): void => setImporter.add(files.map(sourceOf));
    const ways = html`${importView(setImporter, own)}
      <div class="buttons">
        ${fileButton(own.addFiles, '', add, 'files')}
        ${fileButton(own.addFolder, '', add, 'folder')}
        <button class="button" @click=${() => new EmptyBoardSheet(this.game).open()}>
          ${own.make}
        </button>
      </div>`;
    return this.section(
      own.title,
      sets.map(([id, set]) => seriesOfSet(id, set)),
      ways,
    );
  }

  private section(title: string, all: readonly Series[], more: unknown = ''): TemplateResult {
    const card = (series: Series): TemplateResult => {
      const { problems } = series;
      return html`<li>
        <a href="#${series.path}">
          ${thumbnail(problems.find((problem) => !problem.isSolved()) ?? problems[0])}
          <b>${series.title()}</b> <small>${tallyOf(series)}</small>
          <progress aria-hidden="true" max=${problems.length} value=${solvedIn(series)}></progress>
        </a>
      </li>`;
    };
    return html`<section>
      <h2>${title}</h2>
      ${
        all.length > 0
          ? html`<ul class="tiles">
              ${all.map(card)}
            </ul>`
          : ''
      }
      ${more}
    </section>`;
  }
}

customElements.define('kokyu-puzzles', PuzzleListScreen);
