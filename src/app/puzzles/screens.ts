import { html, type TemplateResult } from 'lit';
import { GAME_NAMES, type GameName } from '../../games/registry.js';
import { loadPuzzles } from '../../puzzles/games.js';
import { gradeOf, GRADES, type Grade, type Puzzle, type Theme } from '../../puzzles/puzzle.js';
import { icon, ICONS } from '../../ui/index.js';
import { achieve, hasAchieved } from '../learn/progress.js';
import { LearnScreen, type Action } from '../learn/screens/parts.js';
import { PracticeScreen } from '../learn/screens/practice-screen.js';
import { boardWords, language } from '../shell/appearance.js';
import { APP_ICONS } from '../shell/icons.js';
import { go } from '../shell/router.js';
import type { Screen } from '../shell/screen.js';
import { stepOf } from './step.js';
import { PUZZLE_WORDS } from './words.js';
import './puzzles.css';

const words = () => PUZZLE_WORDS[language()];
const isSolved = ({ id }: Puzzle): boolean => hasAchieved(`puzzle/${id}`);
const pathOf = ({ game, id }: Puzzle): string => `/puzzles/${game}/${id}`;

/** By game, the theme that its list is narrowed to. Next keeps to it. It lasts for the visit. */
const chosenThemes = new Map<GameName, Theme | undefined>();

function isChosen({ game, theme }: Puzzle): boolean {
  return theme === (chosenThemes.get(game) ?? theme);
}

class PuzzleListScreen extends LearnScreen {
  constructor(
    private readonly game: GameName,
    private readonly puzzles: readonly Puzzle[],
  ) {
    super();
  }

  protected get heading(): string {
    return words().title;
  }

  protected get isForChildren(): boolean {
    return Boolean(boardWords().games[this.game].hasFurigana);
  }

  protected override render(): TemplateResult {
    const next = this.puzzles.find((puzzle) => isChosen(puzzle) && !isSolved(puzzle));
    const tab = (game: GameName): TemplateResult =>
      html`<a href="#/puzzles/${game}" aria-current=${game === this.game ? 'page' : 'false'}>
        ${boardWords().games[game].name}
      </a>`;
    return html`<div class="page narrow puzzles">
      ${this.header()}
      <nav class="tabs" aria-label=${words().games}>${GAME_NAMES.map(tab)}</nav>
      <div class="buttons">
        ${next && html`<a class="button filled" href="#${pathOf(next)}">${icon(ICONS.play)}<span>${this.say(words().next)}</span></a>`}
        <a class="button" href="#/mistakes">${icon(APP_ICONS.graph)}${words().mistakes}</a>
        ${this.themePicker()}
      </div>
      ${GRADES.map((grade) => this.gradeView(grade))}
    </div>`;
  }

  private themePicker(): TemplateResult {
    const { names, themes, allThemes } = words();
    const offered = (Object.keys(names) as Theme[]).filter((theme) =>
      this.puzzles.some((puzzle) => puzzle.theme === theme),
    );
    const choose = ({ target }: Event): void => {
      chosenThemes.set(
        this.game,
        offered.find((theme) => theme === (target as HTMLSelectElement).value),
      );
      this.requestUpdate();
    };
    const option = (theme: Theme): TemplateResult =>
      html`<option value=${theme} ?selected=${theme === chosenThemes.get(this.game)}>
        ${names[theme]}
      </option>`;
    return html`<div class="field">
      <select aria-label=${themes} @change=${choose}>
        <option value="">${allThemes}</option>
        ${offered.map(option)}
      </select>
    </div>`;
  }

  private gradeView(grade: Grade): TemplateResult | null {
    const puzzles = this.puzzles.filter((puzzle) => isChosen(puzzle) && gradeOf(puzzle) === grade);
    if (puzzles.length === 0) return null;
    return html`<section>
      <div class="grade">
        <h2>${words().grades[grade]}</h2>
        <p class="tally">${words().tally(puzzles.filter(isSolved).length, puzzles.length)}</p>
      </div>
      <ul class="tiles">
        ${puzzles.map((puzzle) => this.tile(puzzle))}
      </ul>
    </section>`;
  }

  private tile(puzzle: Puzzle): TemplateResult {
    const [number, solved] = [this.puzzles.indexOf(puzzle) + 1, isSolved(puzzle)];
    const theme = words().names[puzzle.theme];
    return html`<li>
      <a
        class=${solved ? 'solved' : ''}
        href="#${pathOf(puzzle)}"
        aria-label=${words().tile(number, theme, solved)}
      >
        <b>${number}${solved ? icon(ICONS.check) : ''}</b> <small>${this.say(theme)}</small>
      </a>
    </li>`;
  }
}

class PuzzleScreen extends PracticeScreen {
  constructor(
    private readonly puzzle: Puzzle,
    private readonly puzzles: readonly Puzzle[],
  ) {
    super();
    this.begin(stepOf(puzzle));
  }

  protected get heading(): string {
    return words().numbered(this.puzzles.indexOf(this.puzzle) + 1);
  }

  protected get isForChildren(): boolean {
    return Boolean(boardWords().games[this.puzzle.game].hasFurigana);
  }

  protected topBar(): TemplateResult {
    return this.header(
      `#/puzzles/${this.puzzle.game}`,
      html`<span class="tag">${words().grades[gradeOf(this.puzzle)]}</span>`,
    );
  }

  protected onward(): Pick<Action, 'label' | 'run'> {
    const next = this.puzzles.slice(this.puzzles.indexOf(this.puzzle) + 1).find(isChosen);
    const path = next ? pathOf(next) : `/puzzles/${this.puzzle.game}`;
    return { label: next ? words().next : words().all, run: () => go(path, { replace: true }) };
  }

  protected onDone(): void {
    if (!this.wasShown) achieve(`puzzle/${this.puzzle.id}`);
  }
}

customElements.define('kokyu-puzzles', PuzzleListScreen);
customElements.define('kokyu-puzzle', PuzzleScreen);

export async function openList(
  name: string = GAME_NAMES[0],
  theme?: string,
): Promise<Screen | null> {
  const game = GAME_NAMES.find((each) => each === name);
  if (!game) return null;
  const puzzles = await loadPuzzles(game);
  if (theme) chosenThemes.set(game, puzzles.find((puzzle) => puzzle.theme === theme)?.theme);
  return new PuzzleListScreen(game, puzzles);
}

export async function openPuzzle(name: string, id: string): Promise<Screen | null> {
  const game = GAME_NAMES.find((each) => each === name);
  const puzzles = game ? await loadPuzzles(game) : [];
  const puzzle = puzzles.find((each) => each.id === id);
  return puzzle ? new PuzzleScreen(puzzle, puzzles) : null;
}
