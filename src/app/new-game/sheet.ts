import { html, type TemplateResult } from 'lit';
import { createGame, type GameName } from '../../games/registry.js';
import { icon, ICONS, JANKEN_WORDS } from '../../ui/index.js';
import type { Draft } from '../games/app-game.js';
import { APP_GAMES } from '../games/index.js';
import { boardWords, language } from '../shell/appearance.js';
import { choiceField, optionsOf, switchField, type Option } from '../shell/fields.js';
import { gamePicture } from '../shell/picture.js';
import { AppElement } from '../shell/screen.js';
import { words } from '../words/words.js';
import { choicesFor, HIGHEST_LEVEL, rememberChoices, type Choices } from './choices.js';
import { clockFields } from './clock-fields.js';
import { startGame } from './start.js';

/** The options of a new game, beside a preview. It removes itself when it is closed. */
export class NewGameSheet extends AppElement {
  private choices: Choices;
  private unsaved: Pick<Draft, 'otherSize' | 'wantedHandicap'> = { otherSize: false };

  constructor(private readonly game: GameName) {
    super();
    this.choices = choicesFor(game);
  }

  private change(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    this.requestUpdate();
  }

  protected override firstUpdated(): void {
    this.querySelector('dialog')?.showModal();
  }

  protected override render(): TemplateResult {
    const { sheet } = words();
    const { choices } = this;
    const game = createGame(choices.options);
    const board = APP_GAMES[this.game].fields({
      ...choices,
      ...this.unsaved,
      change: ({ options = this.choices.options, swap = this.choices.swap, ...unsaved }) => {
        this.unsaved = { ...this.unsaved, ...unsaved };
        this.change({ options, swap });
      },
    });
    const close = (): void => this.querySelector('dialog')?.close();
    return html`<dialog class="sheet" aria-labelledby="sheet-title" @close=${() => this.remove()}>
      <form @submit=${this.start} @invalid=${{ handleEvent: this.openMore, capture: true }}>
        <div class="top">
          <h2 id="sheet-title">${sheet.title(boardWords().games[this.game].name)}</h2>
          <button type="button" class="round" aria-label=${words().close} @click=${close}>
            ${icon(ICONS.cross)}
          </button>
        </div>
        <div class="body">
          <figure>
            ${gamePicture(game)}
            <figcaption aria-live="polite">
              ${APP_GAMES[this.game].summary(choices.options)}
            </figcaption>
          </figure>
          <div class="fields">
            ${this.opponentFields()} ${board.main} ${this.colorField()}
            <details>
              <summary>${sheet.more}</summary>
              ${board.more} ${clockFields(choices.clock, (clock) => this.change({ clock }))}
              ${choiceField({
                label: sheet.mode,
                value: choices.strict ? 'strict' : 'practice',
                options: optionsOf(sheet.modes),
                help: choices.strict ? sheet.strictHelp : sheet.practiceHelp,
                change: (mode) => this.change({ strict: mode === 'strict' }),
              })}
            </details>
          </div>
        </div>
        <div class="foot"><button class="button filled">${sheet.start}</button></div>
      </form>
    </dialog>`;
  }

  private opponentFields(): TemplateResult {
    const { sheet } = words();
    const { opponent, level, matchMe } = this.choices;
    const slide = ({ target }: Event): void =>
      this.change({ level: (target as HTMLInputElement).valueAsNumber });
    const strength = html`<label class="field row level">
        <span>${sheet.level}</span>
        <input type="range" min="1" max=${HIGHEST_LEVEL} .value=${String(level)} @input=${slide} />
        <b aria-hidden="true">${level}</b>
      </label>
      ${switchField({
        label: sheet.matchMe,
        help: sheet.matchMeHelp,
        value: matchMe,
        change: (to) => this.change({ matchMe: to }),
      })}`;
    return html`${choiceField({
      label: sheet.opponent,
      value: opponent,
      options: optionsOf(sheet.opponents),
      change: (to) => this.change({ opponent: to }),
    })}
    ${opponent === 'computer' ? strength : ''}`;
  }

  private colorField(): TemplateResult {
    const { color } = boardWords();
    const byChance: Option<Choices['color']> =
      APP_GAMES[this.game].byChance === 'janken'
        ? { value: 'janken', label: JANKEN_WORDS[language()].title }
        : { value: 'random', label: words().sheet.random };
    return choiceField({
      label: words().sheet.color,
      value: this.choices.color,
      options: [...optionsOf(color), byChance],
      change: (to) => this.change({ color: to }),
    });
  }

  /** The browser can point at a wrong value only if it is in sight. */
  private readonly openMore = ({ target }: Event): void => {
    (target as Element).closest('details')?.toggleAttribute('open', true);
  };

  private readonly start = (event: SubmitEvent): void => {
    event.preventDefault();
    rememberChoices(this.choices);
    startGame(this.choices);
  };
}

customElements.define('kokyu-new-game', NewGameSheet);
