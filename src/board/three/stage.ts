import { MathUtils, Raycaster, Scene as World, WebGLRenderer, type Object3D } from 'three';
import { clamp } from '../../core/clamp.js';
import type { Place, Scene, ScenePiece } from '../../core/scene.js';
import { createDiv, setBox, squareAround } from '../dom.js';
import { CAPTURE_MS, CAPTURE_WAIT_MS, motionBetween, SETTLE_MS, WOBBLE_MS } from '../motion.js';
import { layoutOf } from '../svg/layout.js';
import { customised, PALETTES } from '../svg/palette.js';
import { CELL, type Point } from '../svg/shapes.js';
import type { Camera, Pointed, Size, Spot, Stage, ViewOptions } from '../types.js';
import { Frames } from './frames.js';
import { Model } from './model.js';
import { between, Lens, limited, POSES, type Pose } from './orbit.js';
import { plainColor } from './paint.js';

const DEGREES_PER_PIXEL = 0.35;
const GLIDE_MS = 280;
/** Finer screens gain nothing that is worth the battery. */
const MOST_PIXEL_RATIO = 2;

/** Up to this many device pixels across, a coarser texture looks as good. */
const SMALL_PICTURE = 600;

export interface StageEvents {
  /** The camera has come to rest by itself. */
  onRest(): void;
  /** The browser took the WebGL context away. */
  onLost(): void;
}

function createRenderer(): WebGLRenderer {
  const canvas = document.createElement('canvas');
  // Asked for here, because three.js would log an error where 2D simply stays.
  const context = canvas.getContext('webgl2', { antialias: true });
  if (!context) throw new Error('This browser offers no WebGL 2.');
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  renderer.shadowMap.enabled = true;
  // A move of the camera alone changes no shadow.
  renderer.shadowMap.autoUpdate = false;
  return renderer;
}

/** The board in space. Throws where there is no WebGL. */
export class SolidStage implements Stage {
  readonly element = createDiv('stage');
  readonly camera: Camera = {
    orbit: (dx, dy) => {
      const azimuth = this.pose.azimuth - dx * DEGREES_PER_PIXEL;
      this.setPose({
        ...this.pose,
        azimuth,
        elevation: this.pose.elevation + dy * DEGREES_PER_PIXEL,
      });
    },
    zoom: (factor) => this.setPose({ ...this.pose, zoom: this.pose.zoom * factor }),
    moveTo: (name) => this.glide(POSES[name]),
  };

  private readonly renderer = createRenderer();
  /** Over the canvas, so that liberties breathe without a frame being rendered. */
  private readonly halos = createDiv('stage');
  private readonly world = new World();
  private readonly lens = new Lens();
  private readonly frames = new Frames((animating) => this.render(animating));
  private readonly listening = new AbortController();
  private pose: Pose = POSES.start;
  private size: Size = { width: 0, height: 0 };
  private model!: Model;
  private options!: ViewOptions;
  private modelKey = '';
  private frameKey = '';

  constructor(private readonly events: StageEvents) {
    const canvas = this.renderer.domElement;
    canvas.addEventListener('webglcontextlost', events.onLost, { signal: this.listening.signal });
    this.element.append(canvas, this.halos);
  }

  get projection(): string {
    return JSON.stringify([this.modelKey, this.frameKey, this.pose]);
  }

  draw(scene: Scene, options: ViewOptions, size: Size): void {
    this.options = options;
    const rebuilt = this.prepareModel(scene, size);
    const { placed, captured } = motionBetween(rebuilt ? undefined : this.model.scene, scene);
    const leaving = captured.map((piece) => this.model.objectOf(piece.name));
    const spread = clamp(options.spread ?? 0, 0, 1);
    const liberties = JSON.stringify(this.liberties());
    const changed =
      this.model.show(scene, spread) || liberties !== JSON.stringify(this.liberties());
    if (!options.reducedMotion) {
      if (placed) this.settle(placed);
      leaving.forEach((object, index) => object && this.sendOff(object, captured[index]));
    }
    this.halos.classList.toggle('breathing', !options.reducedMotion && this.liberties().length > 0);
    if (rebuilt || changed) this.renderer.shadowMap.needsUpdate = true;
    const frameKey = JSON.stringify([size, this.model.corners(), devicePixelRatio]);
    if (rebuilt || frameKey !== this.frameKey) this.reframe(size);
    else if (changed) this.frames.request();
    this.frameKey = frameKey;
  }

  pick(pixel: Point): Pointed | null {
    const { position } = this.lens.camera;
    const through = this.lens.unproject(pixel, this.model.corners()[0]);
    return this.model.pick(new Raycaster(position, through.sub(position).normalize()));
  }

  spotOf(place: Place): Spot {
    return this.lens.project(this.model.positionOf(place), CELL);
  }

  wobble(pieceName: string): void {
    const object = this.model.objectOf(pieceName);
    if (!object || this.options.reducedMotion) return;
    this.frames.animate(WOBBLE_MS, (share) => {
      object.rotation.y = 0.06 * (1 - share) * Math.sin(share * 5 * Math.PI);
    });
  }

  destroy(): void {
    this.listening.abort();
    this.frames.stop();
    if (this.modelKey) this.model.dispose();
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
    this.element.remove();
  }

  /** Returns true if the board had to be built anew. */
  private prepareModel(scene: Scene, { width, height }: Size): boolean {
    const { theme, coordinates } = this.options;
    const style = getComputedStyle(this.element);
    const asked = customised(PALETTES[theme], (name) => style.getPropertyValue(name));
    const facePixels = Math.min(width, height) * devicePixelRatio > SMALL_PICTURE ? 2048 : 1024;
    const key = JSON.stringify([scene.surface, scene.crop, coordinates, theme, asked, facePixels]);
    if (key === this.modelKey) return false;
    const palette = customised(PALETTES[theme], (name, fallback) =>
      plainColor(style.getPropertyValue(name), fallback),
    );
    if (this.modelKey) this.model.dispose();
    this.model = new Model(
      { layout: layoutOf(scene, coordinates), palette, idPrefix: '' },
      scene,
      facePixels,
    );
    this.modelKey = key;
    this.world.add(this.model.root);
    return true;
  }

  private reframe(size: Size): void {
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const resized =
      size.width !== this.size.width ||
      size.height !== this.size.height ||
      ratio !== this.renderer.getPixelRatio();
    this.size = size;
    this.setPose(this.pose);
    if (!resized) return;
    // A canvas that changes size is wiped, and would show empty for a frame.
    this.renderer.setDrawingBufferSize(size.width, size.height, ratio);
    this.frames.renderNow();
  }

  private setPose(pose: Pose): void {
    this.pose = limited(pose);
    this.lens.aim(this.pose, this.model.corners(), this.size);
    this.frames.request();
  }

  private glide(to: Pose): void {
    const from = this.pose;
    const step = (share: number) => {
      this.setPose(between(from, to, MathUtils.smoothstep(share, 0, 1)));
      if (share === 1) this.events.onRest();
    };
    if (this.options.reducedMotion) step(1);
    else this.frames.animate(GLIDE_MS, step);
  }

  private settle({ name }: ScenePiece): void {
    const object = this.model.objectOf(name);
    if (!object) return;
    const { y } = object.position;
    this.frames.animate(SETTLE_MS, (share) =>
      object.position.setY(y + 0.3 * CELL * (1 - share) ** 2),
    );
  }

  private sendOff(object: Object3D, piece: ScenePiece): void {
    const from = object.position.clone();
    const client = this.options.captureTarget?.(piece);
    const { left, top } = this.element.getBoundingClientRect();
    const to = client ? this.lens.unproject({ x: client.x - left, y: client.y - top }, from) : from;
    const step = (share: number) => {
      const eased = MathUtils.smoothstep(share, 0, 1);
      object.position.lerpVectors(from, to, eased);
      // Along the line of sight, it rises clear of the board and keeps to its path on the screen.
      if (client) object.position.lerp(this.lens.camera.position, 0.25 * eased);
      object.scale.setScalar(1 - eased ** 2);
      if (share === 1) object.removeFromParent();
    };
    this.model.root.add(object);
    this.frames.animate(CAPTURE_MS, step, CAPTURE_WAIT_MS);
  }

  private liberties(): Place[] {
    return this.model.scene.marks.filter(({ kind }) => kind === 'liberty');
  }

  private render(animating: boolean): void {
    this.renderer.shadowMap.needsUpdate ||= animating;
    this.model.face(this.lens.camera);
    this.renderer.render(this.world, this.lens.camera);
    const halos = this.liberties().map((place) => {
      const { x, y, size } = this.spotOf(place);
      const halo = createDiv('halo');
      setBox(halo, squareAround(x, y, size * 0.28));
      halo.style.scale = `1 ${Math.sin(MathUtils.degToRad(this.pose.elevation))}`;
      return halo;
    });
    this.halos.replaceChildren(...halos);
  }
}
