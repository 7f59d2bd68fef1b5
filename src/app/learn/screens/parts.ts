import { html, type TemplateResult } from 'lit';
import type { GameName } from '../../../games/registry.js';
import { WorkerSolver } from '../../../puzzles/worker-solver.js';
import { classesOf, icon, ruby, type Preferences, type Settings } from '../../../ui/index.js';
import { choicesFor } from '../../new-game/choices.js';
import { startGame } from '../../new-game/start.js';
import { boardWords, language } from '../../shell/appearance.js';
import { boardSettings } from '../../shell/board.js';
import { ReadAloud } from '../../shell/read-aloud.js';
import { Screen } from '../../shell/screen.js';
import { LEARN_WORDS, type LearnWords } from '../words.js';
import './learn.css';
import './pages.css';

export const solver = new WorkerSolver();

export function learnWords(): LearnWords {
  return LEARN_WORDS[language()];
}

export function playTheComputer(game: GameName): void {
  startGame({ ...choicesFor(game), opponent: 'computer' });
}

/** A button of the board's bottom bar. */
export interface Action {
  readonly label: string;
  readonly icon?: string;
  readonly run: () => void;
  readonly filled?: boolean;
  readonly disabled?: boolean;
}

/** What every screen of the courses and puzzles shares. */
export abstract class LearnScreen extends Screen {
  /** Whether its Japanese is read by children, and so has furigana. */
  protected abstract get isForChildren(): boolean;

  private readonly voice = new ReadAloud(() => this.spoken?.() ?? '');

  constructor() {
    super();
    this.addController(this.voice);
  }

  /** What is read aloud just now, on a screen that can be. */
  protected spoken?(): string;

  protected override header(back?: string, extra: unknown = ''): TemplateResult {
    return super.header(back, html`${extra}${this.spoken ? this.voice.button() : ''}`);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('learn');
  }

  protected say(text: string): unknown {
    return this.isForChildren ? ruby(boardWords().furigana(text)) : text;
  }

  protected override shownHeading(): unknown {
    return this.say(this.heading);
  }

  protected action({ label, icon: path, run, filled, disabled = false }: Action): TemplateResult {
    return html`<button
      slot="actions"
      class="action ${classesOf({ filled, choice: !path })}"
      aria-disabled=${disabled}
      @click=${() => disabled || run()}
    >
      ${path ? icon(path) : ''}<span>${this.say(label)}</span>
    </button>`;
  }

  protected menuItem(label: string, path: string, run: () => void): TemplateResult {
    return html`<button slot="menu" class="menu-item" @click=${run}>
      ${icon(path)}<span>${this.say(label)}</span>
    </button>`;
  }
}

/** A lesson's board has no "Why?" to lead away from it. */
export function lessonSettings(change: Partial<Preferences> = {}): Settings {
  const settings = boardSettings();
  return { ...settings, whyLink: undefined, preferences: { ...settings.preferences, ...change } };
}
