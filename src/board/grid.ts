import { levelCount, placeRows, samePlace, type Place, type Scene } from '../core/scene.js';
import { cellBoxes } from './cell-boxes.js';
import { cursorAfter, nearestPlace } from './cursor.js';
import { createDiv, setBox, setLabel, squareAround } from './dom.js';
import { inCrop, layoutOf } from './svg/layout.js';
import type { BoardListener, Stage, ViewOptions } from './types.js';

const differ = (a: readonly unknown[], b: readonly unknown[]) => a.some((it, i) => it !== b[i]);

/** A named cell over every place, and the one tab stop that moves among them. */
export class CellGrid {
  readonly element = createDiv('grid');
  private readonly table = createDiv('', 'grid');
  private readonly ring = createDiv('cursor');
  private places: Place[] = [];
  private cells: HTMLElement[] = [];
  /** The cursor, as an index into `places`. */
  private current = -1;
  /** Where the cursor was asked to be before there were cells. */
  private wished?: Place;
  private stage?: Stage;
  private shape = '';
  private named: readonly unknown[] = [];
  private positioned: readonly unknown[] = [];

  constructor(private readonly listener: BoardListener) {
    this.element.append(this.table, this.ring);
    this.element.addEventListener('keydown', (event) => this.onKeyDown(event));
    this.element.addEventListener('focusin', ({ target }) => {
      if ((target as Element).matches(':focus-visible')) this.element.classList.add('keyboard');
    });
  }

  get cursor(): Place {
    return this.places[this.current] ?? this.wished ?? { x: 0, y: 0, z: 0 };
  }

  set cursor(place: Place) {
    if (this.places.length === 0) this.wished = place;
    else this.moveTo(place, this.hasFocus);
  }

  get hasFocus(): boolean {
    const root = this.element.getRootNode() as ShadowRoot;
    return this.element.contains(root.activeElement);
  }

  focus(): void {
    this.cells[this.current]?.focus({ preventScroll: true });
  }

  /** Takes the focus without showing the ring. */
  focusByPointer(place?: Place): void {
    this.moveTo(place ?? this.cursor, true);
    this.element.classList.remove('keyboard');
  }

  placeOfCell(target: EventTarget | null): Place | undefined {
    return this.places[this.cells.indexOf(target as HTMLElement)];
  }

  describe(scene: Scene, options: ViewOptions): void {
    const { kind, columns, rows } = scene.surface;
    const shape = JSON.stringify([kind, columns.length, rows.length, scene.crop]);
    const named = [
      shape,
      scene.surface,
      scene.pieces,
      scene.marks,
      options.nameCell,
      options.label,
    ];
    if (!differ(named, this.named)) return;
    const hadFocus = this.hasFocus;
    const rebuilt = shape !== this.shape;
    const cursor = this.places.length > 0 ? this.cursor : this.wished;
    if (rebuilt) this.build(scene);
    this.shape = shape;
    this.named = named;
    setLabel(this.table, options.label);
    this.cells.forEach((cell, index) => setLabel(cell, options.nameCell(this.places[index])));
    const middle = { x: (columns.length - 1) / 2, y: (rows.length - 1) / 2, z: 0 };
    if (rebuilt) this.moveTo(cursor ?? middle, hadFocus);
  }

  /** Lays each cell over its place, if anything has moved. */
  position(scene: Scene, stage: Stage, topLevel?: number): void {
    const pile = scene.surface.kind === 'holes' ? [scene.pieces, scene.marks, topLevel] : [];
    const positioned = [this.cells, stage, stage.projection, ...pile];
    if (!differ(positioned, this.positioned)) return;
    this.positioned = positioned;
    this.stage = stage;
    const boxes = cellBoxes(this.places, scene, stage, topLevel);
    this.cells.forEach((cell, index) => setBox(cell, boxes[index]));
    this.moveRing();
  }

  private build(scene: Scene): void {
    const { crop } = layoutOf(scene, false);
    const rows = Array.from({ length: levelCount(scene.surface) }, (_, z) => z)
      .flatMap((z) => placeRows(scene.surface, z))
      .map((row) => row.filter((place) => inCrop(crop, place)))
      .filter((row) => row.length > 0);
    const cellRows = rows.map((row) => row.map(() => createDiv('', 'gridcell')));
    this.places = rows.flat();
    this.cells = cellRows.flat();
    this.current = -1;
    this.stage = undefined;
    this.table.replaceChildren();
    for (const cells of cellRows) this.table.appendChild(createDiv('', 'row')).append(...cells);
  }

  private moveTo(place: Place, takeFocus: boolean): void {
    if (this.places.length === 0) return;
    const previous = this.cells[this.current];
    this.current = this.places.indexOf(nearestPlace(this.places, place));
    const cell = this.cells[this.current];
    cell.tabIndex = 0;
    if (takeFocus) this.focus();
    if (previous !== cell) previous?.removeAttribute('tabindex');
    this.moveRing();
  }

  private moveRing(): void {
    if (!this.stage) return;
    const { x, y, size } = this.stage.spotOf(this.cursor);
    setBox(this.ring, squareAround(x, y, size + 6));
    if (this.places.at(-1)?.z) this.ring.dataset.level = String(this.cursor.z);
    else delete this.ring.dataset.level;
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === 'Tab') return;
    if (!this.useKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  private useKey({ key, repeat }: KeyboardEvent): boolean {
    const from = this.cursor;
    const to = cursorAfter(key, from, this.places);
    if (!to && key !== 'Enter' && key !== ' ') return this.listener.onKey?.(key) ?? false;
    this.element.classList.add('keyboard');
    if (!to) {
      // A key held down must not play for both sides.
      if (!repeat) this.listener.onActivate?.(from);
    } else if (!samePlace(to, from)) {
      this.moveTo(to, true);
      this.listener.onCursor?.(to);
    }
    return true;
  }
}
