import { html, type TemplateResult } from 'lit';
import type { BoardHost, Preferences } from '../../../element/host.js';
import { icon } from '../../../element/views/icons.js';
import { classesOf, ruby } from '../../../element/views/parts.js';
import type { GameName } from '../../../games/registry.js';
import { choicesFor } from '../../new-game/choices.js';
import { startGame } from '../../new-game/start.js';
import { boardWords, inLanguage, preferences } from '../../shell/appearance.js';
import { Screen } from '../../shell/screen.js';
import { LEARN_WORDS, type LearnWords } from '../words.js';
import './learn.css';
import './pages.css';

export function learnWords(): LearnWords {
  return inLanguage(LEARN_WORDS);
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

/** A board without the match's own words and buttons, and with nothing that hints at an answer. */
export function bareHost(change: Partial<Preferences> = {}): Partial<BoardHost> {
  return {
    bare: true,
    noPreview: true,
    whyLink: undefined,
    switches: ['view', 'sound'],
    preferences: { ...preferences(), coach: false, faceToFace: false, ...change },
  };
}
