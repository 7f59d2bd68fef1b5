import type { Place, Scene } from '../core/scene.js';
import { createDiv, setLabel } from './dom.js';
import { FlatStage } from './flat/stage.js';
import { CellGrid } from './grid.js';
import { PointerInput } from './pointer.js';
import { boardStyleSheet } from './styles.js';
import { cropped, layoutOf } from './svg/layout.js';
import type { Point } from './svg/shapes.js';
import type { BoardListener, Pointed, Size, Stage, ViewOptions } from './types.js';

export type { BoardListener, BoardPointerEvent, Pointed, ViewOptions } from './types.js';

/** The width over the height of a box that the board would fill. */
export function aspectRatioOf(scene: Scene, options: Pick<ViewOptions, 'coordinates'>): number {
  const { width, height } = layoutOf(scene, options.coordinates).box;
  return width / height;
}

/** With its fractions of a pixel, and before any transform. 0 while it is not displayed. */
function sizeOf(element: HTMLElement): Size {
  const { width, height } = getComputedStyle(element);
  return { width: parseFloat(width) || 0, height: parseFloat(height) || 0 };
}

/** Shows a scene in 2D or 3D and reports what is pointed at. It knows no rules. */
export class BoardView {
  readonly element: HTMLElement = createDiv('');
  private readonly root = createDiv('root');
  private readonly grid: CellGrid;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly flat = new FlatStage();
  private solid?: Stage;
  /** Stands for the present wish for 3D, so that an answer to an earlier one is dropped. */
  private request?: object;
  /** The stage that has been drawn on, once the element has a size. */
  private stage?: Stage;
  private shown?: { scene: Scene; options: ViewOptions };
  private size: Size = { width: 0, height: 0 };
  private destroyed = false;

  constructor(private readonly listener: BoardListener = {}) {
    const shadow = this.element.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [boardStyleSheet()];
    shadow.append(this.root);
    this.grid = new CellGrid(listener);
    new PointerInput({
      grid: this.grid,
      listener,
      stage: () => this.stage,
      toStage: (client) => this.toStage(client),
      cameraRested: () => this.positionCells(),
    });
    this.resizes.observe(this.root);
  }

  get cursor(): Place {
    return this.grid.cursor;
  }

  set cursor(place: Place) {
    this.grid.cursor = place;
  }

  update(scene: Scene, options: ViewOptions): void {
    if (this.destroyed) return;
    this.shown = { scene: cropped(scene), options };
    // Gives the element a height where its parent has none.
    this.element.style.aspectRatio = String(aspectRatioOf(scene, options));
    this.root.classList.toggle('contrast', options.theme === 'contrast');
    this.root.classList.toggle('live', options.interactive);
    this.describe(scene, options);
    if (options.view === '2d') this.leave3d();
    else if (!this.request) void this.enter3d();
    if (!this.size.width) this.size = sizeOf(this.root);
    this.draw();
  }

  focus(): void {
    this.grid.focus();
  }

  placeAt(clientX: number, clientY: number): Pointed | null {
    return this.stage?.pick(this.toStage({ x: clientX, y: clientY })) ?? null;
  }

  wobble(pieceName: string): void {
    this.stage?.wobble(pieceName);
  }

  resetCamera(): void {
    this.stage?.camera?.moveTo('start');
  }

  topCamera(): void {
    this.stage?.camera?.moveTo('top');
  }

  destroy(): void {
    this.destroyed = true;
    this.resizes.disconnect();
    this.leave3d();
    this.flat.destroy();
    this.stage = this.shown = undefined;
    this.root.replaceChildren();
    this.element.remove();
  }

  private describe(scene: Scene, options: ViewOptions): void {
    if (options.interactive) {
      this.root.removeAttribute('role');
      this.root.removeAttribute('aria-label');
      if (!this.grid.element.parentNode) this.root.append(this.grid.element);
      this.grid.describe(scene, options);
    } else {
      this.grid.element.remove();
      this.root.setAttribute('role', 'img');
      setLabel(this.root, options.label);
    }
  }

  private resize(): void {
    const [before, size] = [this.size, sizeOf(this.root)];
    this.size = size;
    if (size.width !== before.width || size.height !== before.height) this.draw();
  }

  private draw(): void {
    if (!this.shown || this.size.width < 1 || this.size.height < 1) return;
    const { scene, options } = this.shown;
    const stage: Stage = this.solid ?? this.flat;
    if (stage !== this.stage) {
      this.flat.element.remove();
      stage.element.setAttribute('aria-hidden', 'true');
      this.root.prepend(stage.element);
      this.stage = stage;
    }
    stage.draw(scene, options, this.size);
    const flatTouch = options.touchScrolls ? 'manipulation' : 'pinch-zoom';
    this.grid.element.style.touchAction = stage.camera ? 'none' : flatTouch;
    this.positionCells();
  }

  private positionCells(): void {
    if (!this.stage || !this.shown?.options.interactive) return;
    const { scene, options } = this.shown;
    this.grid.position(scene, this.stage, this.stage.camera ? undefined : options.topLevel);
  }

  /** The page may have scaled the element with a transform. */
  private toStage({ x, y }: Point): Point {
    const { left, top, width, height } = this.root.getBoundingClientRect();
    return {
      x: ((x - left) * this.size.width) / (width || 1),
      y: ((y - top) * this.size.height) / (height || 1),
    };
  }

  private async enter3d(): Promise<void> {
    const request = (this.request = {});
    try {
      const { SolidStage } = await import('./three/stage.js');
      if (request !== this.request) return;
      this.solid = new SolidStage({
        onRest: () => this.positionCells(),
        onLost: () => this.fallBack(),
      });
      this.draw();
    } catch {
      if (request === this.request) this.fallBack();
      return;
    }
    this.listener.onViewChange?.('3d');
  }

  /** The request stays, so 3D is tried again only after 2D has been asked for. */
  private fallBack(): void {
    this.dropSolid();
    this.draw();
    this.listener.onViewChange?.('2d');
  }

  private leave3d(): void {
    this.request = undefined;
    this.dropSolid();
  }

  private dropSolid(): void {
    if (!this.solid) return;
    this.solid.destroy();
    this.solid = this.stage = undefined;
  }
}
