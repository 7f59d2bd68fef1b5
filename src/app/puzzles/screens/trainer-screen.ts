import { html, type TemplateResult } from 'lit';
import { parseRecords } from '../../../records/parse.js';
import { icon } from '../../../ui/index.js';
import type { Action } from '../../learn/screens/parts.js';
import { PracticeScreen } from '../../learn/screens/practice-screen.js';
import { portrait } from '../../players/pictures.js';
import { openRecord } from '../../review/library/opening.js';
import { APP_ICONS } from '../../shell/icons.js';
import { go } from '../../shell/router.js';
import { allPlayers, currentPlayer } from '../../storage/players.js';
import type { Problem, Series } from '../problem.js';
import { puzzleWords } from '../current-words.js';
import { isChildrensGame, numberIn } from './parts.js';

/** Poses one problem of a series: a built-in puzzle, one of My mistakes, or one from a file. */
export class TrainerScreen extends PracticeScreen {
  private readonly problem: Problem;
  private hasTried = false;

  constructor(
    private readonly series: Series,
    private readonly index: number,
  ) {
    super();
    this.problem = series.problems[index];
    this.begin(this.problem.step());
  }

  protected get heading(): string {
    const { series, index } = this;
    return series.isUnnumbered ? series.title() : puzzleWords().numbered(numberIn(series, index));
  }

  protected get isForChildren(): boolean {
    return isChildrensGame(this.problem.game);
  }

  protected topBar(): TemplateResult {
    const [tag, player] = [this.problem.tag?.(), allPlayers().length > 1 && currentPlayer()];
    const whose =
      player && html`<span role="img" aria-label=${player.name}>${portrait(player.picture)}</span>`;
    return this.header(
      `#${this.series.path}`,
      whose || (tag ? html`<span class="tag">${tag}</span>` : ''),
    );
  }

  protected onward(): Pick<Action, 'label' | 'run'> {
    const { series, index } = this;
    const hasNext = index + 1 < series.problems.length;
    const path = hasNext ? series.pathTo(index + 1) : series.path;
    return {
      label: puzzleWords()[hasNext ? 'next' : 'done'],
      run: () => go(path, { replace: true }),
    };
  }

  protected override onMiss(): void {
    this.noteTry(false);
  }

  protected onDone(): void {
    this.noteTry(!this.wasShown);
    if (!this.wasShown) this.problem.noteSolved();
  }

  protected override menu(): unknown {
    const { sgf } = this.problem;
    const edit = (): void => void openRecord(parseRecords(sgf ?? '')[0]);
    return (
      sgf &&
      html`<button slot="menu" class="menu-item" @click=${edit}>
        ${icon(APP_ICONS.open)}${puzzleWords().sets.edit}
      </button>`
    );
  }

  private noteTry(isRight: boolean): void {
    if (!this.hasTried) this.problem.noteTry(isRight);
    this.hasTried = true;
  }
}

customElements.define('kokyu-trainer', TrainerScreen);
