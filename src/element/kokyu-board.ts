import type { Color } from '../core/color.js';
import { IllegalMoveError, OptionError, type IllegalReason } from '../core/errors.js';
import type { MatchResult } from '../match/match.js';
import { ignoreDoubleTaps, PositionScreen, type Shown } from '../ui/index.js';
import { GAME_ATTRIBUTES } from './attributes.js';
import { SourceError } from './record/loader.js';
import { Sources, type Chosen } from './sources.js';
import { stateOf, type GameState } from './state.js';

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

  private readonly root = this.attachShadow({ mode: 'open' });
  private readonly screen = new PositionScreen(this.root);
  private readonly sources = new Sources(this, {
    changed: () => this.redraw(),
    moved: (move, color) => this.emit('move', { move, color }),
    ended: (result) => this.emit('end', result),
    answered: (right) => this.emit('answer', { right }),
  });
  private isStale = false;

  /** @internal */
  constructor() {
    super();
    ignoreDoubleTaps(this.root);
  }

  /** A read-only view of the game, or `null` while an attribute is wrong. */
  get state(): GameState | null {
    const chosen = this.choose();
    return chosen instanceof Error ? null : stateOf(chosen.source);
  }

  /** Plays for the side to move. An illegal move fires `illegal`, throws and changes nothing. */
  play(move: string): void {
    const chosen = this.choose();
    if (chosen instanceof Error) throw chosen;
    try {
      chosen.source.play(move);
    } catch (error) {
      if (error instanceof IllegalMoveError) this.emit('illegal', { move, reason: error.reason });
      throw error;
    }
  }

  override focus(): void {
    this.screen.focus();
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
    this.screen.close();
    this.sources.rest();
  }

  /** Draws once, after whatever else is changing in this task. */
  private redraw(): void {
    if (this.isStale) return;
    this.isStale = true;
    queueMicrotask(() => {
      const chosen = this.isConnected && this.choose();
      this.isStale = false;
      if (chosen instanceof Error) this.screen.showError(chosen.message);
      else if (chosen) this.draw(chosen);
    });
  }

  private draw({ source, settings, isReadonly, crop }: Chosen): void {
    const content = source.content(settings, isReadonly);
    const { decorate } = content.shown;
    const shown: Shown = {
      ...content.shown,
      onRefusal: (move, reason) => this.emit('illegal', { move, reason }),
      decorate: crop ? (scene) => ({ ...(decorate?.(scene) ?? scene), crop }) : decorate,
    };
    this.screen.show({ ...content, shown }, settings);
  }

  private choose(): Chosen | Error {
    try {
      return this.sources.choose();
    } catch (error) {
      if (!(error instanceof OptionError || error instanceof SourceError)) throw error;
      this.sources.rest();
      return error;
    }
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
