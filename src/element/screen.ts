import { html, type TemplateResult } from 'lit-html';
import { aspectRatioOf, BoardView, type ViewOptions } from '../board/view.js';
import { otherColor } from '../core/color.js';
import type { IllegalReason } from '../core/errors.js';
import type { Place, Scene } from '../core/scene.js';
import { otherSeat, seatOf } from '../match/match.js';
import { Feedback, type FeedbackListener } from './feedback.js';
import type { BoardHost } from './host.js';
import { Input } from './input.js';
import { nameBoard, nameCell } from './speech/cells.js';
import { Table } from './table.js';
import { barView } from './views/bar.js';
import { statusView, tableTalkView } from './views/panel.js';
import { classesOf, say } from './views/parts.js';
import { stripView } from './views/strip.js';
import type { Words } from './words/en.js';

export interface ScreenListener extends FeedbackListener {
  refused(move: string, reason: IllegalReason): void;
}

/** The legal move nearest to the middle of the board, so that Enter plays at once. */
function openingCursor({ reading }: Table): Place | undefined {
  const { columns, rows } = reading.scene.surface;
  const cost = ({ x, y, width, height }: Place & { width: number; height: number }): number =>
    1000 * width * height + Math.hypot(x - (columns.length - 1) / 2, y - (rows.length - 1) / 2);
  return reading.placements.toSorted((a, b) => cost(a) - cost(b))[0];
}

/** One session on the screen: the board, the strips, the status line and the buttons. */
export class MatchScreen {
  readonly table: Table;
  readonly board: BoardView;
  private readonly input: Input;
  private readonly feedback: Feedback;
  private readonly unsubscribe: () => void;
  private naming?: { readonly scene: Scene; readonly name: (place: Place) => string };

  constructor(host: BoardHost, words: Words, listener: ScreenListener) {
    this.table = new Table(host, words, {
      redraw: listener.redraw,
      refused: (move, reason) => {
        this.feedback.sound({ kind: 'refusal' });
        listener.refused(move, reason);
        this.table.host.onRefusal?.(reason);
      },
    });
    this.input = new Input(this.table, () => this.board);
    this.board = new BoardView(this.input);
    this.board.cursor = openingCursor(this.table) ?? { x: 0, y: 0, z: 0 };
    this.feedback = new Feedback(this.table, listener);
    this.unsubscribe = host.session.subscribe(() => this.feedback.notice());
    this.feedback.tick();
  }

  /** `again` is the button offered after the game, where the page brings none of its own. */
  render(again: TemplateResult | null): TemplateResult {
    const { table, input } = this;
    const { host, match, game, presenter } = table;
    if (host.preferences.view === '2d') table.shownView = '2d';
    const near =
      table.soleSeat ??
      (match.settings.blackSeat === 'janken' ? 0 : seatOf(match, game.options.setup.turn));
    const showsStrips = host.strips ?? (!host.bare || game.options.game === 'blockgo');
    const classes = {
      bare: Boolean(host.bare),
      'no-strips': !showsStrips,
    };
    return html`<div
      class="table ${host.page ? 'page' : 'embedded'} ${game.options.game} is-${table.phase} ${classesOf(classes)}"
      @pointerdown=${this.closeMenuOnPress}
    >
      <div class="header"><slot name="header"></slot></div>
      <div class="stage" part="board">
        <div class="surface" ?inert=${table.phase === 'janken'}>${this.board.element}</div>
        ${host.page?.janken(table)} ${table.shownView === '3d' ? this.cameraButtons() : ''}
        <slot name="stage"></slot>
      </div>
      ${showsStrips ? stripView(table, input, otherSeat(near), 'far') : ''}
      ${showsStrips ? stripView(table, input, near, 'near') : ''}
      <div class="panel">
        <slot name="panel">${host.panel?.()}</slot>
        ${statusView(table, this.feedback.clockWarning)}
        <div class="tools">${presenter.tools(table)}</div>
        ${host.bare ? '' : host.page?.moveList(table)}
      </div>
      ${barView(table, input, again)} ${tableTalkView(table)}
    </div>`;
  }

  /** Brings the board and the computer up to date, once `root` holds what `render` gave. */
  afterRender(root: ShadowRoot): void {
    const { table } = this;
    const options = this.viewOptions(root);
    const stage = root.querySelector<HTMLElement>('.table');
    stage?.style.setProperty('--aspect', String(aspectRatioOf(table.scene, options)));
    this.board.update(table.drawnScene, options);
    table.computer.follow(table.session, table.canMarkDead && !table.host.bare);
  }

  close(): void {
    this.unsubscribe();
    this.table.computer.stop();
    this.feedback.close();
    this.board.destroy();
  }

  private readonly closeMenuOnPress = (event: PointerEvent): void => {
    const isInside = event.composedPath().some((at) => (at as Element).classList?.contains('more'));
    if (this.table.menuOpen && !isInside) this.table.set({ menuOpen: false });
  };

  private cameraButtons(): TemplateResult {
    const { table, board } = this;
    return html`<div class="camera">
      <button @click=${() => board.topCamera()}>${say(table, table.words.buttons.top)}</button>
      <button @click=${() => board.resetCamera()}>${table.words.buttons.reset}</button>
    </div>`;
  }

  private viewOptions(root: ShadowRoot): ViewOptions {
    const { table } = this;
    const { words, reading, scene, lift } = table;
    const { view, theme, coordinates, reducedMotion, speech } = table.host.preferences;
    if (this.naming?.scene !== scene) {
      this.naming = { scene, name: (place) => nameCell(words, reading, place, scene, speech) };
    }
    return {
      view,
      theme,
      coordinates,
      reducedMotion,
      interactive: true,
      touchScrolls: table.seatsHere.length === 0,
      label: nameBoard(words, reading),
      nameCell: this.naming.name,
      topLevel: lift > 0 ? Math.round((1 - lift) * reading.highestLevel) : undefined,
      spread: lift,
      captureTarget: ({ color, width, height }) => {
        // A block goes back to its own pile; anything else goes to whoever took it.
        const pile = root.querySelector(`[data-case=${color}] [data-squares="${width * height}"]`);
        const target = pile ?? root.querySelector(`[data-case=${otherColor(color)}]`);
        const box = target?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      },
    };
  }
}
