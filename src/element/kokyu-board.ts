import { html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import type { Color } from '../core/color.js';
import { IllegalMoveError, OptionError, type IllegalReason } from '../core/errors.js';
import { seatToMove, type MatchResult } from '../match/match.js';
import { GAME_ATTRIBUTES } from './attributes.js';
import { Embedding } from './embedding.js';
import { HOST, type BoardHost } from './host.js';
import { SourceError } from './replay/source.js';
import { MatchScreen } from './screen.js';
import { stateOf, type GameState } from './state.js';
import styles from './styles/element.css?inline';
import { icon, ICONS } from './views/icons.js';
import { en, type Words } from './words/en.js';
import { chooseLanguage, loadWords, wordsIn } from './words/load.js';

export interface KokyuBoardEvents {
  move: CustomEvent<{ move: string; color: Color }>;
  illegal: CustomEvent<{ move: string; reason: IllegalReason }>;
  end: CustomEvent<MatchResult>;
}

const TEXT_ATTRIBUTES = [...GAME_ATTRIBUTES, 'view', 'opponent', 'level', 'color', 'src'];
const FLAG_ATTRIBUTES = ['readonly', 'sound', 'coach'];

/** A board for BlockGo, Go or Margo, with its status line and buttons. */
export class KokyuBoard extends LitElement {
  static override styles = unsafeCSS(styles);

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...TEXT_ATTRIBUTES, ...FLAG_ATTRIBUTES, 'lang'];
  }

  private readonly embedding = new Embedding(this, {
    words: () => this.words(),
    redraw: () => this.requestUpdate(),
  });
  private givenHost?: BoardHost;
  private screen?: MatchScreen;
  private hadFocus = false;

  /** A read-only view of the game, or `null` while an attribute is wrong. */
  get state(): GameState | null {
    const host = this.currentHost();
    if (host instanceof Error) return null;
    const { session } = host;
    return stateOf(
      () => session.match.game,
      () => session.match.forfeit,
    );
  }

  /** Plays for the side to move. An illegal move fires `illegal`, throws and changes nothing. */
  play(move: string): void {
    const host = this.currentHost();
    if (host instanceof Error) throw host;
    this.syncScreen(host);
    try {
      host.session.act(seatToMove(host.session.match), { type: 'move', move });
    } catch (error) {
      if (error instanceof IllegalMoveError) this.emit('illegal', { move, reason: error.reason });
      throw error;
    }
  }

  /** @internal */
  set [HOST](host: BoardHost) {
    this.givenHost = host;
    this.requestUpdate();
  }

  override focus(): void {
    this.screen?.board.focus();
  }

  override attributeChangedCallback(): void {
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.closeScreen();
    this.embedding.rest();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override render(): TemplateResult {
    const host = this.currentHost();
    const words = this.words();
    this.hadFocus = Boolean(this.shadowRoot?.activeElement);
    if (host instanceof Error) {
      this.closeScreen();
      return html`<div class="root"><p class="problem" role="alert">${host.message}</p></div>`;
    }
    const { theme, reducedMotion } = host.preferences;
    return html`<div
      class="root ${host.layout} ${reducedMotion ? 'still' : ''}"
      data-theme=${theme}
      lang=${words.language}
    >
      ${this.syncScreen(host)?.render(this.givenHost || host.readonly ? null : this.again(words))}
    </div>`;
  }

  protected override updated(): void {
    const root = this.renderRoot as ShadowRoot;
    this.screen?.afterRender(root);
    // The button that had the focus is gone, and the keyboard must not be sent back to the top.
    if (!this.hadFocus || root.activeElement) return;
    const { question, phase } = this.screen?.table ?? {};
    const next = question ? '.bar button' : phase === 'janken' && '.hand';
    if (next) root.querySelector<HTMLElement>(next)?.focus();
    else this.focus();
  }

  private currentHost(): BoardHost | Error {
    try {
      return this.givenHost ?? this.embedding.host;
    } catch (error) {
      if (error instanceof OptionError || error instanceof SourceError) return error;
      throw error;
    }
  }

  /** English stands in while another language loads, and stays if it cannot. */
  private words(): Words {
    const tag = this.closest('[lang]')?.getAttribute('lang');
    const language = chooseLanguage(tag ? [tag] : navigator.languages);
    const words = wordsIn(language);
    if (!words) {
      loadWords(language).then(
        () => this.requestUpdate(),
        () => {},
      );
    }
    return words ?? en;
  }

  private syncScreen(host: BoardHost): MatchScreen | undefined {
    if (this.screen?.table.session !== host.session) this.closeScreen();
    if (!this.isConnected) return undefined;
    this.screen ??= new MatchScreen(host, this.words(), {
      redraw: () => this.requestUpdate(),
      moved: (move, color) => this.emit('move', { move, color }),
      refused: (move, reason) => this.emit('illegal', { move, reason }),
      ended: (result) => this.emit('end', result),
    });
    Object.assign(this.screen.table, { host, words: this.words() });
    return this.screen;
  }

  private closeScreen(): void {
    this.screen?.close();
    this.screen = undefined;
  }

  private again(words: Words): TemplateResult {
    const restart = (): void => {
      this.embedding.restart();
      this.requestUpdate();
    };
    return html`<button class="action filled" part="button" @click=${restart}>
      ${icon(ICONS.turn)}<span>${words.buttons.again}</span>
    </button>`;
  }

  private emit<Name extends keyof KokyuBoardEvents>(
    name: Name,
    detail: KokyuBoardEvents[Name]['detail'],
  ): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}

// Frameworks set properties where an element has them, so each attribute has one that mirrors it.
for (const name of [...TEXT_ATTRIBUTES, ...FLAG_ATTRIBUTES]) {
  const isFlag = FLAG_ATTRIBUTES.includes(name);
  Object.defineProperty(KokyuBoard.prototype, name, {
    get(this: HTMLElement) {
      return isFlag ? this.hasAttribute(name) : this.getAttribute(name);
    },
    set(this: HTMLElement, value: unknown) {
      if (value === null || value === undefined || value === false) this.removeAttribute(name);
      else this.setAttribute(name, isFlag ? '' : String(value));
    },
  });
}
