import { Group, Mesh, Raycaster, Sphere, Vector3, type Camera, type Object3D } from 'three';
import { levelCount, samePlace, type Place, type Scene } from '../../core/scene.js';
import { pickOnBoard, placeOf, PLATFORM_REACH } from '../pick.js';
import { grown, pointOf } from '../svg/layout.js';
import { BALL_RADIUS, type Look } from '../svg/materials.js';
import type { Box } from '../svg/shapes.js';
import type { Pointed } from '../types.js';
import { ResourceCache } from './resource-cache.js';
import { plansOf, type SceneObject } from './scene-objects.js';
import { above, ballAt, floorAt, STONE_HEIGHT, topLevelOf } from './space.js';
import { buildWood, faceOf, thicknessOf } from './wood.js';

/** Beyond this many resources, those no longer shown are freed: labels come in endless variety. */
const STORE_LIMIT = 300;

function cornersOf({ left, top, width, height }: Box, altitude: number): Vector3[] {
  return [left, left + width].flatMap((x) =>
    [top, top + height].map((y) => above({ x, y }, altitude)),
  );
}

/** One board and what lies on it, as objects in space. */
export class Model {
  readonly root = new Group();
  private readonly tableStore = new ResourceCache();
  private readonly resources = new ResourceCache();
  private readonly items = new Map<string, SceneObject>();
  private spread = 0;

  constructor(
    private readonly look: Look,
    public scene: Scene,
    facePixels: number,
  ) {
    this.root.add(buildWood(look, this.tableStore, facePixels));
  }

  /** Returns true if anything has changed. */
  show(scene: Scene, spread: number): boolean {
    this.scene = scene;
    this.spread = spread;
    const plans = plansOf({ look: this.look, resources: this.resources, spread }, scene);
    const gone = [...this.items].filter(([key]) => !plans.has(key));
    const fresh = [...plans].filter(([key]) => !this.items.has(key));
    for (const [key, { object }] of gone) {
      object.removeFromParent();
      this.items.delete(key);
    }
    for (const [key, build] of fresh) {
      const item = build();
      this.items.set(key, item);
      this.root.add(item.object);
      item.object.updateMatrixWorld();
    }
    if (this.resources.size > STORE_LIMIT) this.resources.release(this.resourcesInUse());
    return gone.length + fresh.length > 0;
  }

  objectOf(pieceName: string): Object3D | undefined {
    return [...this.items.values()].find(({ piece }) => piece?.name === pieceName)?.object;
  }

  face(camera: Camera): void {
    for (const item of this.items.values()) item.face?.(camera);
  }

  /** Points that bound the board and the highest pile it could bear, so that no move shifts it. */
  corners(): Vector3[] {
    const { layout } = this.look;
    const face = faceOf(layout);
    const slab = [...cornersOf(face, STONE_HEIGHT), ...cornersOf(face, -thicknessOf(layout))];
    if (layout.surface.kind !== 'holes') return slab;
    // Spread apart, levels that nobody has reached would take most of the picture.
    const length = this.spread > 0 ? topLevelOf(this.scene) + 1 : levelCount(layout.surface);
    const levels = Array.from({ length }, (_, z) => {
      const shift = ballAt(layout, { x: 0, y: 0, z }, this.spread);
      const box = grown(layout.field, -(z + 0.4 - this.spread) * layout.step);
      return cornersOf(box, BALL_RADIUS).map((corner) => corner.add(shift));
    });
    return [...slab, ...levels.flat()];
  }

  positionOf(place: Place): Vector3 {
    const { layout } = this.look;
    const isBall =
      layout.surface.kind === 'holes' && this.scene.pieces.some((ball) => samePlace(ball, place));
    return (isBall ? ballAt : floorAt)(layout, place, this.spread);
  }

  /** What a ray meets first: a piece, a platform's ring or the board. */
  pick(raycaster: Raycaster): Pointed | null {
    const { layout } = this.look;
    const { ray } = raycaster;
    const hits: { point: Vector3 | null | undefined; place?: Place }[] = [];
    for (const { body, piece } of this.items.values()) {
      if (!body || !piece) continue;
      const place = layout.surface.kind === 'holes' ? placeOf(piece) : undefined;
      hits.push({ point: raycaster.intersectObject(body, false)[0]?.point, place });
    }
    for (const mark of this.scene.marks.filter(({ kind }) => kind === 'platform')) {
      const ring = new Sphere(this.positionOf(mark), PLATFORM_REACH * layout.step);
      hits.push({ point: ray.intersectSphere(ring, new Vector3()), place: placeOf(mark) });
    }
    if (ray.direction.y < 0)
      hits.push({ point: ray.at(-ray.origin.y / ray.direction.y, new Vector3()) });
    const [first] = hits
      .flatMap(({ point, place }) => (point ? [{ point, place }] : []))
      .sort((a, b) => a.point.distanceTo(ray.origin) - b.point.distanceTo(ray.origin));
    if (!first) return null;
    // A level that is spread lies beside the board.
    const aside = this.spread > 0 && first.place && pointOf(layout, first.place);
    const pointed = pickOnBoard(layout, aside || { x: first.point.x, y: first.point.z });
    return pointed ? { ...pointed, place: first.place ?? pointed.place } : null;
  }

  dispose(): void {
    this.root.removeFromParent();
    this.tableStore.release();
    this.resources.release();
  }

  private resourcesInUse(): Set<unknown> {
    const inUse = new Set<unknown>();
    this.root.traverse((object) => {
      if (object instanceof Mesh)
        inUse.add(object.geometry).add(object.material).add(object.material.map);
    });
    return inUse;
  }
}
