import type { Place, Scene, ScenePiece } from '../../core/scene.js';
import { createDiv, setBox } from '../dom.js';
import { CAPTURE_MS, CAPTURE_WAIT_MS, motionBetween, SETTLE_MS, WOBBLE_MS } from '../motion.js';
import { pickOnBoard, topmostAt } from '../pick.js';
import { layersOf } from '../svg/layers.js';
import { centreOf, layoutOf, pointOf } from '../svg/layout.js';
import { viewBoxOf } from '../svg/markup.js';
import { boardMarkup, type Look } from '../svg/materials.js';
import { customised, PALETTES } from '../svg/palette.js';
import { CELL, type Point } from '../svg/shapes.js';
import type { Pointed, Size, Spot, Stage, ViewOptions } from '../types.js';
import { fitted, type Fit } from './fit.js';
import { Layer } from './layer.js';
import { Magnifier } from './magnifier.js';

const LAYER_NAMES = ['wood', 'pieces', 'leaving', 'marks', 'liberties', 'ghost'] as const;

type LayerStack = Record<(typeof LAYER_NAMES)[number], Layer>;

/** Cells narrower than this many pixels get the magnifier. */
const SMALL_CELL = 28;

/** The board from straight above, as a stack of SVGs. */
export class FlatStage implements Stage {
  readonly element = createDiv('stage');
  projection = '';
  private readonly board = createDiv('board');
  private layers!: LayerStack;
  private fit!: Fit;
  private look!: Look;
  private scene!: Scene;
  private options!: ViewOptions;
  private magnifier?: Magnifier;

  constructor() {
    this.element.append(this.board);
  }

  draw(scene: Scene, options: ViewOptions, size: Size): void {
    const { coordinates, theme, topLevel, reducedMotion } = options;
    const key = JSON.stringify([
      scene.surface,
      scene.crop,
      coordinates,
      theme,
      size,
      devicePixelRatio,
    ]);
    const before = key === this.projection ? this.scene : undefined;
    this.scene = scene;
    this.options = options;
    this.projection = key;
    if (!before) this.layOut(size);
    const { placed, captured } = motionBetween(before, scene);
    for (const piece of captured) this.sendOff(piece);
    const items = layersOf(this.look, scene, topLevel);
    for (const name of ['pieces', 'marks', 'liberties', 'ghost'] as const) {
      this.layers[name].show(items[name]);
    }
    const breathes = items.liberties.length > 0 && !reducedMotion;
    this.layers.liberties.svg.classList.toggle('breathing', breathes);
    if (placed) this.settle(placed);
  }

  pick(point: Point): Pointed | null {
    const pointed = pickOnBoard(this.look.layout, this.toDrawing(point));
    if (!pointed || this.scene.surface.kind !== 'holes') return pointed;
    const place = topmostAt(this.scene, pointed, this.options.topLevel) ?? pointed.place;
    return { ...pointed, place };
  }

  spotOf(place: Place): Spot {
    const { layout, frame, scale } = this.fit;
    const { x, y } = pointOf(layout, place);
    return {
      x: frame.left + (x - layout.box.left) * scale,
      y: frame.top + (y - layout.box.top) * scale,
      size: CELL * scale,
    };
  }

  magnify(finger: Point | null): void {
    if (!finger || CELL * this.fit.scale >= SMALL_CELL) {
      this.magnifier?.element.remove();
      this.magnifier = undefined;
      return;
    }
    if (!this.magnifier) {
      this.magnifier = new Magnifier(LAYER_NAMES);
      this.element.append(this.magnifier.element);
    }
    this.magnifier.moveTo(finger, this.toDrawing(finger), this.element.getBoundingClientRect());
  }

  wobble(pieceName: string): void {
    const frames = this.options.reducedMotion
      ? { opacity: [1, 0.6, 1] }
      : { translate: [0, -6, 5, -3, 2, 0].map((x) => `${x}px`) };
    this.layers.pieces.nodeOf(pieceName)?.animate(frames, WOBBLE_MS);
  }

  destroy(): void {
    this.element.remove();
  }

  private toDrawing({ x, y }: Point): Point {
    const { layout, frame, scale } = this.fit;
    return {
      x: layout.box.left + (x - frame.left) / scale,
      y: layout.box.top + (y - frame.top) / scale,
    };
  }

  private layOut(size: Size): void {
    const { coordinates, theme } = this.options;
    this.fit = fitted(layoutOf(this.scene, coordinates), size, devicePixelRatio);
    const { layout, frame, scale } = this.fit;
    const palette = customised(PALETTES[theme], (name, fallback) => `var(${name},${fallback})`);
    this.look = { layout, palette, idPrefix: '' };
    this.layers = Object.fromEntries(LAYER_NAMES.map((id) => [id, new Layer(id)])) as LayerStack;
    this.layers.wood.group.innerHTML = boardMarkup(this.look);
    const svgs = Object.values(this.layers).map(({ svg }) => svg);
    for (const svg of svgs) svg.setAttribute('viewBox', viewBoxOf(layout.box));
    this.board.replaceChildren(...svgs);
    this.board.style.borderRadius = `${layout.edge * 0.8 * scale}px`;
    setBox(this.board, frame);
  }

  private settle(piece: ScenePiece): void {
    const frames = { opacity: [0.5, 1], ...(!this.options.reducedMotion && { scale: [1.12, 1] }) };
    this.layers.pieces
      .nodeOf(piece.name)
      ?.animate(frames, { duration: SETTLE_MS, easing: 'ease-out' });
  }

  /** A copy of the piece makes the journey, so the position itself is right at once. */
  private sendOff(piece: ScenePiece): void {
    const copy = this.layers.pieces.nodeOf(piece.name)?.cloneNode(true) as SVGGElement | undefined;
    if (!copy) return;
    this.layers.leaving.group.append(copy);
    const target = this.options.reducedMotion ? undefined : this.options.captureTarget?.(piece);
    const frames = target
      ? { opacity: [1, 1, 1, 0], translate: ['0 0', this.journey(piece, target)] }
      : { opacity: [1, 0] };
    const timing = { delay: CAPTURE_WAIT_MS, duration: CAPTURE_MS, easing: 'ease-in-out' };
    const animation = copy.animate(frames, { ...timing, fill: 'both' });
    animation.onfinish = animation.oncancel = () => copy.remove();
  }

  private journey(piece: ScenePiece, client: Point): string {
    const { left, top } = this.element.getBoundingClientRect();
    const from = centreOf(this.look.layout, piece);
    const to = this.toDrawing({ x: client.x - left, y: client.y - top });
    return `${to.x - from.x}px ${to.y - from.y}px`;
  }
}
