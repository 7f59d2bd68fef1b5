import type { CellGrid } from './grid.js';
import type { Point } from './svg/shapes.js';
import type { BoardListener, BoardPointerEvent, Pointed, Stage } from './types.js';

/** In 3D, a press that travels further than this many pixels is a drag. */
const TAP_SLOP = { mouse: 5, pen: 8, touch: 10 };

/** A click this soon after a pointer was lifted is that pointer's. */
const CLICK_DELAY_MS = 700;

export interface PointerHost {
  readonly grid: CellGrid;
  readonly listener: BoardListener;
  stage(): Stage | undefined;
  toStage(client: Point): Point;
  cameraRested(): void;
}

interface Press {
  readonly id: number;
  readonly start: Point;
  /** The stage it began on. It means nothing on another. */
  readonly stage: Stage;
  dragged: boolean;
}

const clientOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const typeOf = ({ pointerType }: PointerEvent) =>
  pointerType === 'touch' || pointerType === 'pen' ? pointerType : 'mouse';

/** Turns pointers on the grid into reports for the listener, and in 3D into camera moves. */
export class PointerInput {
  private readonly pointers = new Map<number, Point>();
  private press?: Press;
  private liftedAt = -Infinity;

  constructor(private readonly host: PointerHost) {
    const { element } = host.grid;
    element.addEventListener('pointerdown', (event) => this.onDown(event));
    element.addEventListener('pointermove', (event) => this.onMove(event));
    element.addEventListener('pointerup', (event) => this.onEnd(event, 'up'));
    element.addEventListener('pointercancel', (event) => this.onEnd(event, 'cancel'));
    element.addEventListener('pointerleave', (event) => {
      if (event.pointerType !== 'touch') this.report('leave', event, null);
    });
    // Otherwise the browser would take the focus away again.
    element.addEventListener('mousedown', (event) => event.preventDefault());
    element.addEventListener('click', (event) => this.onClick(event));
    element.addEventListener('contextmenu', (event) => this.onContextMenu(event));
    element.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
  }

  private report(phase: BoardPointerEvent['phase'], event: PointerEvent, at: Pointed | null): void {
    this.host.listener.onPointer?.({ phase, pointerType: typeOf(event), at });
  }

  private pick(client: Point): Pointed | null {
    return this.host.stage()?.pick(this.host.toStage(client)) ?? null;
  }

  /** Assistive software presses the very middle of a cell, and means it even behind a pile. */
  private pickTapped(client: Point): Pointed | null {
    const root = this.host.grid.element.getRootNode() as ShadowRoot;
    const cell = root.elementFromPoint(client.x, client.y);
    const place = this.host.grid.placeOfCell(cell);
    const seen = this.pick(client);
    if (!cell || !place || (seen?.place.x === place.x && seen.place.y === place.y)) return seen;
    const { x, y, width, height } = cell.getBoundingClientRect();
    const exact = distance(client, { x: x + width / 2, y: y + height / 2 }) < 0.75;
    return exact ? { x: place.x, y: place.y, place } : seen;
  }

  private onDown(event: PointerEvent): void {
    const stage = this.host.stage();
    // VoiceOver's press has no size, and its click follows.
    const virtual = event.width === 0 && event.height === 0;
    if (!stage || virtual || event.button !== 0 || event.ctrlKey) return;
    if (event.isPrimary) this.pointers.clear();
    const start = clientOf(event);
    this.pointers.set(event.pointerId, start);
    if (event.isTrusted) this.host.grid.element.setPointerCapture(event.pointerId);
    if (this.pointers.size > 1) return this.abandon(event);
    this.press = { id: event.pointerId, start, stage, dragged: false };
    const at = this.pick(start);
    this.host.grid.focusByPointer(at?.place);
    if (!stage.camera) this.follow('down', event, stage);
  }

  /** A second finger makes it a pinch, which plays nothing. */
  private abandon(event: PointerEvent): void {
    const stage = this.press?.stage;
    this.press = undefined;
    stage?.magnify?.(null);
    if (stage && !stage.camera) this.report('cancel', event, null);
  }

  private follow(phase: 'down' | 'drag', event: PointerEvent, stage: Stage): void {
    const at = this.pick(clientOf(event));
    const touches = at && event.pointerType === 'touch';
    stage.magnify?.(touches ? this.host.toStage(clientOf(event)) : null);
    this.report(phase, event, at);
  }

  private onMove(event: PointerEvent): void {
    // The button came up unseen, as when a dialog opened under it.
    if (event.pointerType === 'mouse' && event.buttons === 0) this.onEnd(event, 'cancel');
    const [now, before] = [clientOf(event), this.pointers.get(event.pointerId)];
    const { press } = this;
    const stage = this.host.stage();
    if (!before) {
      if (event.pointerType !== 'touch') this.report('hover', event, this.pick(now));
      return;
    }
    this.pointers.set(event.pointerId, now);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) stage?.camera?.zoom((distance(now, other) + 1) / (distance(before, other) + 1));
    else if (!press) return;
    else if (press.stage !== stage) this.abandon(event);
    else if (!stage.camera) this.follow('drag', event, stage);
    else if (press.dragged || distance(now, press.start) > TAP_SLOP[typeOf(event)]) {
      if (!press.dragged) this.report('leave', event, null);
      press.dragged = true;
      stage.camera.orbit(now.x - before.x, now.y - before.y);
    }
  }

  private onEnd(event: PointerEvent, phase: 'up' | 'cancel'): void {
    if (!this.pointers.delete(event.pointerId)) return;
    this.liftedAt = event.timeStamp;
    const { press } = this;
    if (this.pointers.size === 0) this.host.cameraRested();
    if (press?.id !== event.pointerId) return;
    if (phase === 'cancel' || press.stage !== this.host.stage()) return this.abandon(event);
    this.press = undefined;
    press.stage.magnify?.(null);
    if (!press.stage.camera) return this.report('up', event, this.pick(clientOf(event)));
    if (press.dragged) return;
    const at = this.pickTapped(press.start);
    this.report('down', event, at);
    this.report('up', event, at);
  }

  private onClick(event: MouseEvent): void {
    const byPointer = event.detail > 0 && event.timeStamp - this.liftedAt < CLICK_DELAY_MS;
    const place = this.host.grid.placeOfCell(event.target);
    if (byPointer || event.ctrlKey || !place) return;
    this.host.grid.cursor = place;
    this.host.listener.onActivate?.(place);
  }

  private onContextMenu(event: MouseEvent): void {
    // A finger that rests on the board is choosing a point, and wants no menu.
    const resting = this.pointers.size > 0;
    const { listener } = this.host;
    if (resting || listener.onSecondary) event.preventDefault();
    if (!resting) listener.onSecondary?.();
  }

  private onWheel(event: WheelEvent): void {
    const camera = this.host.stage()?.camera;
    if (!camera || !this.host.grid.hasFocus) return;
    event.preventDefault();
    camera.zoom(Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.0015 : 0.04)));
    this.host.cameraRested();
  }
}
