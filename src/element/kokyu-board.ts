import { html, render, type TemplateResult } from 'lit-html';
import type { Color } from '../core/color.js';
import { IllegalMoveError, OptionError, type IllegalReason } from '../core/errors.js';
import { seatToMove, type MatchResult } from '../match/match.js';
import { GAME_ATTRIBUTES } from './attributes.js';
import { Embedding } from './embedding.js';
import { HOST, type BoardHost } from './host.js';
import { SourceError } from './replay/source.js';
import { MatchScreen } from './screen.js';
import { stateOf, type GameState } from './state.js';
import { adoptStyles } from './styles/adopt.js';
import styles from './styles/element.css?inline';
import { icon, ICONS } from './views/icons.js';
import { classesOf } from './views/parts.js';
import type { Words } from './words/en.js';
import { chooseLanguage, wordsIn } from './words/load.js';

export interface KokyuBoardEvents {
  move: CustomEvent<{ move: string; color: Color }>;
  illegal: CustomEvent<{ move: string; reason: IllegalReason }>;
  end: CustomEvent<MatchResult>;
  answer: CustomEvent<{ right: boolean }>;
}

type Events = KokyuBoardEvents & Omit<HTMLElementEventMap, keyof KokyuBoardEvents>;

/* oxlint-disable typescript/no-unsafe-declaration-merging -- The properties are defined at the end. */
/** The types of the properties that mirror attributes, and of the events. */
export interface KokyuBoard
  extends
    Record<(typeof TEXT_ATTRIBUTES)[number], string | null>,
    Record<(typeof FLAG_ATTRIBUTES)[number], boolean> {
  addEventListener<Name extends keyof Events>(
    type: Name,
    listener: (this: KokyuBoard, event: Events[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...call: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Name extends keyof Events>(
    type: Name,
    listener: (this: KokyuBoard, event: Events[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...call: Parameters<HTMLElement['removeEventListener']>): void;
}

const TEXT_ATTRIBUTES = [
  ...GAME_ATTRIBUTES,
  'view',
  'opponent',
  'level',
  'color',
  'src',
  'crop',
] as const;
const FLAG_ATTRIBUTES = ['readonly', 'sound', 'coach', 'problem'] as const;

/** On a server there is no DOM, and importing the element must still do no harm. */
const Base = globalThis.HTMLElement ?? Object;

/** A board for BlockGo, Go or Margo, with its status line and buttons. */
export class KokyuBoard extends Base {
  /** @internal */
  static readonly observedAttributes = [...TEXT_ATTRIBUTES, ...FLAG_ATTRIBUTES, 'lang'];

  /** @internal Settles when the changes so far have been drawn. */
  updateComplete = Promise.resolve();

  private readonly root = this.attachShadow({ mode: 'open' });
  private readonly embedding = new Embedding(this, {
    words: () => this.words(),
    answered: (right) => this.emit('answer', { right }),
    redraw: () => this.redraw(),
  });
  private givenHost?: BoardHost;
  private screen?: MatchScreen;
  private isStale = false;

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
    this.redraw();
  }

  override focus(): void {
    this.screen?.board.focus();
  }

  /** @internal */
  attributeChangedCallback(): void {
    this.redraw();
  }

  /** @internal */
  connectedCallback(): void {
    // A property set before the element was defined would hide the one that mirrors its attribute.
    for (const name of KokyuBoard.observedAttributes.filter((own) => Object.hasOwn(this, own))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.redraw();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.closeScreen();
    this.embedding.rest();
  }

  /** Draws once, after whatever else is changing in this task. */
  private redraw(): void {
    if (this.isStale) return;
    this.isStale = true;
    this.updateComplete = Promise.resolve().then(() => {
      this.isStale = false;
      if (this.isConnected) this.draw();
    });
  }

  private draw(): void {
    const { root } = this;
    const hadFocus = root.activeElement !== null;
    const content = this.content();
    const { presenter, host } = this.screen?.table ?? {};
    // Later sheets win, and the page's layout adjusts each game's own.
    adoptStyles(root, [styles, presenter?.styles, host?.styles, host?.page?.styles]);
    render(content, root);
    this.screen?.afterRender(root);
    if (hadFocus && !root.activeElement) this.restoreFocus();
  }

  private content(): TemplateResult {
    const host = this.currentHost();
    if (host instanceof Error) {
      this.closeScreen();
      return html`<div class="root"><p class="problem" role="alert">${host.message}</p></div>`;
    }
    const words = this.words();
    const { theme, reducedMotion } = host.preferences;
    return html`<div
      class="root ${classesOf({ page: host.page, still: reducedMotion })}"
      data-theme=${theme}
      lang=${words.language}
    >
      ${this.syncScreen(host)?.render(this.givenHost || host.readonly ? null : this.again(words))}
    </div>`;
  }

  /** The button that had the focus is gone, and the keyboard must not be sent back to the top. */
  private restoreFocus(): void {
    const { question, phase } = this.screen?.table ?? {};
    const next = question ? '.bar button' : phase === 'janken' && 'button.hand';
    if (next) this.root.querySelector<HTMLElement>(next)?.focus();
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

  private words(): Words {
    const tag = this.closest('[lang]')?.getAttribute('lang');
    return wordsIn(chooseLanguage(tag ? [tag] : navigator.languages), () => this.redraw());
  }

  private syncScreen(host: BoardHost): MatchScreen | undefined {
    if (this.screen?.table.session !== host.session) this.closeScreen();
    if (!this.isConnected) return undefined;
    this.screen ??= new MatchScreen(host, this.words(), {
      redraw: () => this.redraw(),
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
      this.redraw();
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
  const isFlag = FLAG_ATTRIBUTES.some((flag) => flag === name);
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
