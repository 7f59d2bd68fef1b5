import { html } from 'lit';
import { EmptyBoardSheet } from '../../review/library/empty-board-sheet.js';
import { importView } from '../../review/library/import-view.js';
import { confirm } from '../../shell/confirm.js';
import { DialogElement, dialogView } from '../../shell/dialog.js';
import { removeButton } from '../../shell/lists.js';
import { go } from '../../shell/router.js';
import { words } from '../../words/words.js';
import { setImporter } from '../sets/importer.js';
import { seriesOfSet } from '../sets/series.js';
import { shareSet } from '../sets/share-dialog.js';
import { LONGEST_SET_NAME, problemSets, saveSet, type ProblemSet } from '../sets/stored.js';
import { puzzleWords } from '../current-words.js';
import { SeriesScreen } from './series-screen.js';

class RenameDialog extends DialogElement {
  constructor(
    private readonly name: string,
    private readonly save: (name: string) => void,
  ) {
    super();
  }

  protected override render(): unknown {
    const own = puzzleWords().sets;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      this.close();
      this.save(String(new FormData(event.target as HTMLFormElement).get('name')).trim());
    };
    return dialogView(
      own.rename,
      html`<form class="form" @submit=${submit}>
        <label class="text">
          <span>${own.name}</span>
          <input
            name="name"
            required
            pattern=".*\\S.*"
            maxlength=${LONGEST_SET_NAME}
            autofocus
            value=${this.name}
          />
        </label>
        <button class="button filled">${own.rename}</button>
      </form>`,
    );
  }
}

customElements.define('kokyu-rename-set', RenameDialog);

/** A set of the device's own, with the ways to hand it out and to change it. */
export class SetScreen extends SeriesScreen {
  /** The buttons that take something away stay out of a child's way until they are asked for. */
  private isChanging = false;

  constructor(
    private readonly setId: string,
    private readonly set: ProblemSet,
  ) {
    super(seriesOfSet(setId, set), `#/puzzles/${set.problems[0].game}`);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    setImporter.dismiss();
  }

  protected override notices(): unknown {
    const isFresh = setImporter.setId === this.setId && setImporter.state;
    return html`${isFresh ? importView(setImporter, puzzleWords().sets) : ''}${super.notices()}`;
  }

  protected override moreButtons(): unknown {
    const { set } = this;
    const own = puzzleWords().sets;
    const button = (label: string, run: () => unknown, look = ''): unknown =>
      html`<button class="button ${look}" @click=${run}>${label}</button>`;
    const toggle = (): void => {
      this.isChanging = !this.isChanging;
      this.requestUpdate();
    };
    const changes = [
      button(own.rename, () =>
        new RenameDialog(set.name, (name) => this.save({ ...set, name })).open(),
      ),
      button(own.remove, () => this.askToDelete(), 'danger'),
    ];
    return html`${button(own.share, () => shareSet(set))}
      ${button(own.make, () => new EmptyBoardSheet(set.problems[0].game).open())}
      <button class="button" aria-expanded=${this.isChanging} @click=${toggle}>
        ${own.change}
      </button>
      ${this.isChanging ? changes : ''}`;
  }

  protected override tileButton(index: number): unknown {
    const { set } = this;
    const remove = (): void => this.save({ ...set, problems: set.problems.toSpliced(index, 1) });
    const label = puzzleWords().sets.removeProblem(index + 1);
    return this.isChanging && set.problems.length > 1 ? removeButton(this, remove, { label }) : '';
  }

  private save({ name, problems }: ProblemSet): void {
    go(`/sets/${saveSet(name, problems, this.setId)}`, { replace: true });
  }

  private async askToDelete(): Promise<void> {
    const own = puzzleWords().sets;
    const question = { title: own.askRemove(this.set.name), warning: own.removeWarning };
    if (!(await confirm({ ...question, yes: words().list.reallyDelete }))) return;
    problemSets.delete(this.setId);
    go(`/puzzles/${this.set.problems[0].game}`, { replace: true });
  }
}

customElements.define('kokyu-set', SetScreen);
