import { html, render } from 'lit-html';
import type { Point } from '../../board/svg/shapes.js';
import { otherColor } from '../../core/color.js';
import type { Piece } from '../../core/scene.js';
import { InteractiveBoard } from '../position/interactive-board.js';
import styles from '../styles/screen.css?inline';
import { bareView } from './bare-layout.js';
import type { Content, Settings } from './content.js';
import { shield } from './double-taps.js';
import { layoutView } from './layout.js';
import { classesOf } from './parts.js';

/** About as long as it takes to notice a change and stop a finger. */
const REACTION_MS = 600;

const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(css: string): CSSStyleSheet {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  return sheet;
}

/** Adopted rather than written into the page, which a strict Content-Security-Policy forbids. */
function adoptStyles(root: ShadowRoot, styles: readonly (string | undefined)[]): void {
  const present = root.adoptedStyleSheets;
  const wanted = styles.flatMap((css) => (css ? [sheetOf(css)] : []));
  const isSame =
    wanted.length === present.length && wanted.every((sheet, at) => sheet === present[at]);
  if (!isSame) root.adoptedStyleSheets = wanted;
}

interface Showing {
  readonly content: Content;
  readonly settings: Settings;
  readonly board: InteractiveBoard;
}

/** Draws a position and its frame into a shadow root. It starts nothing: it is told what to show. */
export class PositionScreen {
  private showing?: Showing;
  private isStale = false;
  private barPurpose?: string;

  constructor(private readonly root: ShadowRoot) {}

  get isShowing(): boolean {
    return this.showing !== undefined;
  }

  show(content: Content, settings: Settings): void {
    const { preferences, words, isBare } = settings;
    const given = { shown: content.shown, preferences, words, isBare };
    if (this.showing?.content.subject !== content.subject) this.close();
    this.showing?.board.take(given);
    const board = this.showing?.board ?? new InteractiveBoard(given, () => this.redraw());
    this.showing = { content, settings, board };
    this.draw();
  }

  showError(message: string): void {
    this.close();
    adoptStyles(this.root, [styles]);
    render(html`<div class="root"><p class="problem" role="alert">${message}</p></div>`, this.root);
  }

  /** Leaves a board as it is until the next comes. Before the first, keeps about as much room. */
  showLoading(isBare: boolean): void {
    if (this.showing) return;
    adoptStyles(this.root, [styles]);
    render(html`<div class="loading ${classesOf({ frameless: isBare })}"></div>`, this.root);
  }

  focus(): void {
    this.showing?.board.drawing.focus();
  }

  /** Frees the board. The next `show` makes another. */
  close(): void {
    this.showing?.board.close();
    this.showing = this.barPurpose = undefined;
  }

  /** Draws once, after whatever else is changing in this task. */
  private redraw(): void {
    if (this.isStale) return;
    this.isStale = true;
    queueMicrotask(() => this.isStale && this.draw());
  }

  private draw(): void {
    this.isStale = false;
    if (!this.showing) return;
    const { root } = this;
    const { content, settings, board } = this.showing;
    const { theme, reducedMotion } = settings.preferences;
    const hadFocus = root.activeElement !== null;
    const frame = settings.isBare ? undefined : content.frame(board);
    // Later sheets win, and the page's layout adjusts each game's own.
    adoptStyles(root, [styles, board.presenter.styles, content.styles, settings.pageStyles]);
    const classes = {
      page: settings.pageStyles,
      still: reducedMotion,
      frameless: !frame,
      'one-of-many': settings.isOneOfMany,
    };
    render(
      html`<div
        class="root ${classesOf(classes)}"
        data-theme=${theme}
        lang=${settings.words.language}
      >
        ${frame ? layoutView(board, frame, settings) : bareView(board, content)}
      </div>`,
      root,
    );
    root
      .querySelector<HTMLElement>('.layout')
      ?.style.setProperty('--aspect', `${board.aspectRatio}`);
    board.draw((piece) => this.captureTarget(piece));
    this.shieldChangedBar(frame?.barPurpose);
    if (!hadFocus || root.activeElement) return;
    // The button that had the focus is gone, and the keyboard must not be sent back to the top.
    const next = board.state.interaction.question
      ? '.bar button'
      : frame?.overlay?.modal && '.stage button';
    if (next) root.querySelector<HTMLElement>(next)?.focus();
    else this.focus();
  }

  private shieldChangedBar(purpose?: string): void {
    const hasChanged = this.barPurpose !== undefined && purpose !== this.barPurpose;
    const bar = hasChanged && this.root.querySelector('.bar');
    this.barPurpose = purpose;
    if (bar) shield(this.root, bar.getBoundingClientRect(), REACTION_MS);
  }

  /** A block goes back to its own pile; anything else goes to whoever took it. */
  private captureTarget({ color, width, height }: Piece): Point | undefined {
    const { root } = this;
    const pile = root.querySelector(`[data-case=${color}] [data-squares="${width * height}"]`);
    const target = pile ?? root.querySelector(`[data-case=${otherColor(color)}]`);
    const box = target?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
}
