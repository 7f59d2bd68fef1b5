import { Mesh, MeshBasicMaterial, PlaneGeometry, type BufferGeometry } from 'three';
import type { Shape } from '../svg/shapes.js';
import type { Size } from '../types.js';
import { textureOf } from './paint.js';
import type { ResourceCache } from './resource-cache.js';

const PIXELS_PER_UNIT = 1.6;
const MOST_PIXELS = 1024;

/** How strongly something shows through whatever hides it. */
const THROUGH_OPACITY = 0.6;

export interface DecalOptions {
  /** The size of the drawing, about its origin. */
  readonly size: Size;
  /** What it is laid on. A level rectangle of its size if left out. */
  readonly geometry?: BufferGeometry;
  readonly showsThrough?: boolean;
}

/** A 2D drawing laid on a surface. */
export function buildDecal(
  resources: ResourceCache,
  shapes: readonly Shape[],
  options: DecalOptions,
): Mesh {
  const { width, height } = options.size;
  const key = JSON.stringify([shapes, width, height]);
  const box = { left: -width / 2, top: -height / 2, width, height };
  const pixels = Math.min(MOST_PIXELS, Math.max(width, height) * PIXELS_PER_UNIT);
  const map = resources.get(`drawing ${key}`, () => textureOf(shapes, box, pixels));
  const geometry =
    options.geometry ??
    resources.get(`plane ${width} ${height}`, () =>
      new PlaneGeometry(width, height).rotateX(-Math.PI / 2),
    );
  const copy = (depthTest: boolean) => {
    const opacity = depthTest ? 1 : THROUGH_OPACITY;
    const settings = { map, depthTest, opacity, transparent: true, depthWrite: false };
    const mesh = new Mesh(
      geometry,
      resources.get(`${depthTest} ${key}`, () => new MeshBasicMaterial(settings)),
    );
    mesh.renderOrder = depthTest ? 1 : 2;
    return mesh;
  };
  return options.showsThrough ? copy(true).add(copy(false)) : copy(true);
}
