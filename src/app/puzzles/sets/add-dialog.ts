import { html, type TemplateResult } from 'lit';
import { firstValue, copyTree, setProperties, type GameRecord } from '../../../records/tree.js';
import { DialogElement, dialogView } from '../../shell/dialog.js';
import { go } from '../../shell/router.js';
import { puzzleWords } from '../current-words.js';
import { storedProblem } from './problem-file.js';
import { LONGEST_SET_NAME, problemSets, saveSet } from './stored.js';

/** Asks for a problem's goal and its set, which is a new one unless the name is known. */
export class AddProblemDialog extends DialogElement {
  constructor(private readonly record: GameRecord) {
    super();
  }

  protected override render(): TemplateResult {
    const own = puzzleWords().sets;
    const sets = problemSets
      .entries()
      .map(([, set]) => set)
      .sort((a, b) => b.updatedAt - a.updatedAt);
    return dialogView(
      own.add,
      html`<form class="form" @submit=${this.submit}>
        <label class="text">
          <span>${own.goal}</span>
          <input
            name="goal"
            maxlength="160"
            autocomplete="off"
            placeholder=${own.goalHint}
            value=${firstValue(this.record.root, 'C') ?? ''}
          />
        </label>
        <label class="text">
          <span>${own.name}</span>
          <input
            name="set"
            list="set-names"
            required
            pattern=".*\\S.*"
            maxlength=${LONGEST_SET_NAME}
            autocomplete="off"
            value=${sets[0]?.name ?? own.unnamed}
          />
        </label>
        <datalist id="set-names">
          ${sets.map(({ name }) => html`<option value=${name}></option>`)}
        </datalist>
        <button class="button filled">${own.addIt}</button>
      </form>`,
    );
  }

  private readonly submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const [goal, name] = ['goal', 'set'].map((field) => String(form.get(field)).trim());
    const root = copyTree(this.record.root);
    setProperties(root, { C: goal ? [goal] : undefined });
    const problem = storedProblem({ ...this.record, root });
    const [id, set] = problemSets.entries().find(([, each]) => each.name === name) ?? [];
    const others = set?.problems.filter(({ key }) => key !== problem.key) ?? [];
    go(`/sets/${saveSet(name, [...others, problem], id)}`);
  };
}

customElements.define('kokyu-add-problem', AddProblemDialog);
