import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { Point } from '../svg/shapes.js';
import type { Size, Spot } from '../types.js';

/** Angles are in degrees: `azimuth` round the board, `elevation` above it. */
export interface Pose {
  readonly azimuth: number;
  readonly elevation: number;
  readonly zoom: number;
}

export const POSES = {
  start: { azimuth: 0, elevation: 50, zoom: 1 },
  top: { azimuth: 0, elevation: 90, zoom: 1 },
} satisfies Record<string, Pose>;

const FIELD_OF_VIEW = 24;
const LOWEST_ELEVATION = 10;
const [LEAST_ZOOM, MOST_ZOOM] = [0.7, 3];
/** The share of the picture that the board may take. */
const FILL = 0.97;

/** The nearest allowed pose: never below the board, and never more than half a turn from the start. */
export function limited({ azimuth, elevation, zoom }: Pose): Pose {
  return {
    azimuth: MathUtils.euclideanModulo(azimuth + 180, 360) - 180,
    elevation: MathUtils.clamp(elevation, LOWEST_ELEVATION, 90),
    zoom: MathUtils.clamp(zoom, LEAST_ZOOM, MOST_ZOOM),
  };
}

export function between(from: Pose, to: Pose, share: number): Pose {
  const mix = (key: keyof Pose) => MathUtils.lerp(from[key], to[key], share);
  return { azimuth: mix('azimuth'), elevation: mix('elevation'), zoom: mix('zoom') };
}

/** A camera that keeps the whole board in the picture from every side. */
export class Lens {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  private size: Size = { width: 1, height: 1 };

  aim(pose: Pose, corners: readonly Vector3[], size: Size): void {
    const { camera } = this;
    this.size = size;
    camera.aspect = size.width / size.height;
    camera.rotation.set(
      MathUtils.degToRad(-pose.elevation),
      MathUtils.degToRad(pose.azimuth),
      0,
      'YXZ',
    );
    const unturn = camera.quaternion.clone().invert();
    const seen = corners.map((corner) => corner.clone().applyQuaternion(unturn));
    // The closest the camera may come on one axis, and where it must then stand.
    const fit = (axis: 'x' | 'y', slope: number) => {
      const high = Math.max(...seen.map((point) => point[axis] + point.z * slope));
      const low = Math.min(...seen.map((point) => point[axis] - point.z * slope));
      return { middle: (high + low) / 2, depth: (high - low) / 2 / slope };
    };
    const slope = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) * FILL;
    const [across, upright] = [fit('x', slope * camera.aspect), fit('y', slope)];
    const depth = Math.max(across.depth, upright.depth);
    camera.position.set(across.middle, upright.middle, depth).applyQuaternion(camera.quaternion);
    const distances = seen.map(({ z }) => depth - z);
    camera.near = Math.min(...distances) / 2;
    camera.far = Math.max(...distances) * 1.5;
    camera.zoom = pose.zoom;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** Where a point is in the picture, and how wide `width` looks there. */
  project(point: Vector3, width: number): Spot {
    const right = new Vector3().setFromMatrixColumn(this.camera.matrixWorld, 0);
    const beside = point.clone().addScaledVector(right, width).project(this.camera);
    const { x, y } = point.clone().project(this.camera);
    return {
      x: ((1 + x) * this.size.width) / 2,
      y: ((1 - y) * this.size.height) / 2,
      size: ((beside.x - x) * this.size.width) / 2,
    };
  }

  /** The point in space that shows at `pixel`, as far from the camera as `beside` is. */
  unproject(pixel: Point, beside: Vector3): Vector3 {
    const x = (2 * pixel.x) / this.size.width - 1;
    const y = 1 - (2 * pixel.y) / this.size.height;
    return new Vector3(x, y, beside.clone().project(this.camera).z).unproject(this.camera);
  }
}
