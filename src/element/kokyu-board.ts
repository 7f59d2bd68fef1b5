import { IllegalMoveError, OptionError } from '../core/errors.js';
import { sceneOf } from '../games/position-view.js';
import type { Game } from '../games/registry.js';
import { ignoreDoubleTaps, PositionScreen, type Shown } from '../ui/index.js';
import { decorationOf } from './decoration.js';
import { drawIfWaiting, drawLater, isNearWindow } from './draw-queue.js';
import type { KokyuBoardEvents } from './events.js';
import { checkMarks, type BoardMark } from './marks.js';
import { checkPosition, type GivenPosition } from './position.js';
import { SourceError } from './record/loader.js';
import {
  FLAG_ATTRIBUTES,
  mirrorAttributes,
  takeOverProperties,
  TEXT_ATTRIBUTES,
} from './reflection.js';
import type { Source } from './source.js';
import { Sources, type Chosen } from './sources.js';
import { stateOf, type GameState } from './state.js';

type Events = KokyuBoardEvents & Omit<HTMLElementEventMap, keyof KokyuBoardEvents>;

/* oxlint-disable typescript/no-unsafe-declaration-merging -- The properties are defined at the end. */
/** The types of the properties that mirror attributes, and of the events. */
export interface KokyuBoard
  extends
    Record<Exclude<(typeof TEXT_ATTRIBUTES)[number], 'move'>, string | null>,
    Record<(typeof FLAG_ATTRIBUTES)[number], boolean> {
  get move(): string | null;
  set move(move: number | string | null);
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
    moved: (move, color, source) => this.emit('move', { move, color, source }),
    ended: (result) => this.emit('end', result),
    answered: (right) => this.emit('answer', { right }),
  });
  private givenMarks = checkMarks([]);
  private isStale = false;

  /** @internal */
  constructor() {
    super();
    ignoreDoubleTaps(this.root);
    // The record inside may be parsed after the element, or be written by a framework.
    new MutationObserver(() => this.redraw()).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  /** A read-only view of the game, or `null` while an attribute is wrong. */
  get state(): GameState | null {
    const chosen = this.choose();
    return chosen instanceof Error ? null : stateOf(chosen.source);
  }

  /** A copy of the game on the board. Setting it shows a copy of another, and fires no event. */
  get position(): Game | null {
    return this.state?.clone() ?? null;
  }

  set position(position: GivenPosition | null | undefined) {
    const isNone = position === null || position === undefined;
    this.sources.setPosition(isNone ? null : checkPosition(position));
    this.redraw();
  }

  /** Shapes and labels. They stay, whatever is played, until they are set again. */
  get marks(): readonly BoardMark[] {
    return this.givenMarks;
  }

  set marks(marks: readonly BoardMark[] | null | undefined) {
    // Before the element is in a page, the attributes that choose its board may be still to come.
    const chosen = (this.isConnected || this.sources.hasPosition) && this.choose();
    const isKnown = chosen && !(chosen instanceof Error) && !chosen.isLoading;
    this.givenMarks = checkMarks(marks ?? [], isKnown ? sceneOf(chosen.source.game) : undefined);
    this.redraw();
  }

  /** Plays for the side to move. An illegal move fires `illegal`, throws and changes nothing. */
  play(move: string): void {
    try {
      this.source().play(move, 'script');
    } catch (error) {
      if (error instanceof IllegalMoveError) this.emit('illegal', { move, reason: error.reason });
      throw error;
    }
  }

  /** Takes back one move, whoever made it. Throws a `PhaseError` if there is none. */
  undo(): void {
    this.source().undo();
  }

  override focus(): void {
    drawIfWaiting(this);
    this.screen.focus();
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    if (name === 'move') this.sources.reopen();
    this.redraw();
  }

  /** @internal */
  connectedCallback(): void {
    takeOverProperties(this, [...KokyuBoard.observedAttributes, 'position', 'marks']);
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
      if (!this.bare || this.screen.isShowing || isNearWindow(this)) return this.drawChosen();
      this.isStale = false;
      this.screen.showLoading(true);
      drawLater(this, () => this.drawChosen());
    });
  }

  private drawChosen(): void {
    // Whatever changes while the source is chosen is in this drawing.
    this.isStale = true;
    const chosen = this.isConnected && this.choose(true);
    this.isStale = false;
    if (chosen instanceof Error) this.screen.showError(chosen.message);
    else if (chosen) this.draw(chosen);
  }

  private draw(chosen: Chosen): void {
    const { source, settings, isReadonly, canDraw } = chosen;
    if (!canDraw) return this.screen.showLoading(this.bare);
    const content = source.content(settings, isReadonly);
    const { tap } = content.shown;
    const shown: Shown = {
      ...content.shown,
      tap: tap.kind === 'play' ? { ...tap, onMove: (move) => this.playByHand(move, source) } : tap,
      onRefusal: (move, reason) => this.emit('illegal', { move, reason }),
      decorate: decorationOf(content.shown, chosen, this.givenMarks),
    };
    this.screen.show({ ...content, shown }, settings);
  }

  private playByHand(move: string, source: Source): void {
    const { game } = source;
    // The move was meant for this position, and a listener or a new record may put another there.
    const isCurrent = (): boolean => {
      const chosen = this.choose();
      return !(chosen instanceof Error) && !chosen.isLoading && chosen.source.game === game;
    };
    const isWanted = isCurrent() && this.emit('beforemove', { move, color: game.turn });
    if (isWanted && isCurrent()) source.play(move, 'person');
  }

  private source(): Source {
    const chosen = this.choose();
    if (chosen instanceof Error) throw chosen;
    return chosen.source;
  }

  private choose(isDrawing = false): Chosen | Error {
    try {
      return this.sources.choose(isDrawing);
    } catch (error) {
      if (!(error instanceof OptionError || error instanceof SourceError)) throw error;
      this.sources.rest();
      return error;
    }
  }

  /** False if a listener has prevented what the event announces. */
  private emit<Name extends keyof KokyuBoardEvents>(
    name: Name,
    detail: KokyuBoardEvents[Name]['detail'],
  ): boolean {
    const cancelable = name === 'beforemove';
    return this.dispatchEvent(
      new CustomEvent(name, { detail, cancelable, bubbles: true, composed: true }),
    );
  }
}

mirrorAttributes(KokyuBoard.prototype);
