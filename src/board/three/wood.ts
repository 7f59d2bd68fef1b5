import {
  BackSide,
  DirectionalLight,
  ExtrudeGeometry,
  Float32BufferAttribute,
  Group,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  Path,
  PlaneGeometry,
  ShadowMaterial,
  SphereGeometry,
  type Texture,
} from 'three';
import { middleOf, type Layout } from '../svg/layout.js';
import { BALL_RADIUS, type Look } from '../svg/materials.js';
import { rectangle, type Box, type Shape } from '../svg/shapes.js';
import { grainShapes, HOLE_RADIUS, holeCentres, printShapes } from '../svg/surface.js';
import { textureOf } from './paint.js';
import type { ResourceCache } from './resource-cache.js';
import { above, BALL_SEAT, roundedShape, softSlab } from './space.js';

/** The board's face, without the front edge that 2D draws. */
export const faceOf = ({ box, edge }: Layout): Box => ({ ...box, height: box.height - edge });

export const thicknessOf = ({ box }: Layout): number =>
  20 + Math.max(box.width, box.height) * 0.035;

function woodTexture({ layout, palette }: Look, print: readonly Shape[], pixels: number): Texture {
  const face = faceOf(layout);
  const { x, y } = middleOf(face);
  const wood = { d: rectangle(face.width, face.height, 0, x, y), fill: palette.wood };
  const texture = textureOf(
    [wood, ...(palette.flat ? [] : grainShapes(face)), ...print],
    face,
    pixels,
  );
  // An extrusion's texture coordinates are its own x and y.
  texture.repeat.set(1 / face.width, 1 / face.height);
  texture.offset.set(0.5, 0.5);
  return texture;
}

function slabGeometry(layout: Layout): ExtrudeGeometry {
  const face = faceOf(layout);
  const middle = middleOf(face);
  const thickness = thicknessOf(layout);
  const shape = roundedShape(face.width, face.height, layout.edge);
  for (const { x, y } of holeCentres(layout)) {
    const hole = new Path().absarc(x - middle.x, middle.y - y, HOLE_RADIUS - 1, 0, 2 * Math.PI);
    shape.holes.push(hole);
  }
  const bevel = 2.5;
  return new ExtrudeGeometry(shape, { ...softSlab(thickness, bevel), curveSegments: 16 })
    .rotateX(-Math.PI / 2)
    .translate(middle.x, bevel - thickness, middle.y);
}

/** Darker towards the lip, where less of the room's light would reach. */
function bowlGeometry(): SphereGeometry {
  const radius = BALL_RADIUS + 1;
  const lip = Math.acos(-BALL_SEAT / radius);
  const bowl = new SphereGeometry(radius, 32, 6, 0, 2 * Math.PI, lip, Math.PI - lip);
  const { position } = bowl.attributes;
  const colors = Array.from({ length: position.count }, (_, index) => {
    const depth = (-position.getY(index) - BALL_SEAT) / (radius - BALL_SEAT);
    const light = 0.55 + 0.25 * depth + (position.getX(index) + position.getZ(index)) / 220;
    return [light, light * 0.95, light * 0.88];
  });
  return bowl.setAttribute('color', new Float32BufferAttribute(colors.flat(), 3));
}

function hollows({ layout, palette }: Look, resources: ResourceCache): Mesh[] {
  const bowl = resources.get('bowl', bowlGeometry);
  const settings = { color: palette.wood, side: BackSide, vertexColors: true };
  const wood = resources.get('hollow', () => new MeshLambertMaterial(settings));
  return holeCentres(layout).map((hole) => {
    const mesh = new Mesh(bowl, wood);
    mesh.position.copy(above(hole, BALL_SEAT - 1));
    return mesh;
  });
}

/** One light from the upper left, and the room's. Together they give a level face its own colour. */
function lights(layout: Layout, resources: ResourceCache): Group {
  const { box } = layout;
  const span = Math.max(box.width, box.height);
  const sun = resources.get('sun', () => new DirectionalLight('#FFF', 0.66 * Math.PI));
  sun.target.position.copy(above(middleOf(box), 0));
  sun.position.set(-0.8, 1.7, -0.35).multiplyScalar(span).add(sun.target.position);
  sun.castShadow = true;
  const reach = span * 0.8;
  const frustum = { left: -reach, right: reach, top: reach, bottom: -reach };
  Object.assign(sun.shadow.camera, frustum, { near: span * 0.1, far: span * 3 });
  sun.shadow.mapSize.set(1024, 1024);
  sun.shadow.radius = Math.max(1.5, 3200 / span);
  sun.shadow.normalBias = span / 220;
  const room = new HemisphereLight('#FFF', '#C8AE88', 0.43 * Math.PI);
  return new Group().add(sun, sun.target, room);
}

/** The empty board, its light and its shadow. Its face is painted `facePixels` across. */
export function buildWood(look: Look, resources: ResourceCache, facePixels: number): Group {
  const { layout, palette } = look;
  const wood = (name: string, print: readonly Shape[], pixels: number) => {
    const map = resources.get(`${name} texture`, () => woodTexture(look, print, pixels));
    return resources.get(name, () => new MeshLambertMaterial({ map }));
  };
  // Seen at a slant, lines look thinner.
  const bold = {
    ...layout,
    lineWidth: layout.lineWidth * 1.3,
    borderWidth: layout.borderWidth * 1.2,
  };
  const slab = new Mesh(
    resources.get('slab', () => slabGeometry(layout)),
    [wood('face', printShapes(bold, palette), facePixels), wood('side', [], facePixels / 4)],
  );
  slab.castShadow = true;
  const { width, height } = layout.box;
  const floor = new Mesh(
    resources.get('floor', () =>
      new PlaneGeometry(width * 1.2, height * 1.2).rotateX(-Math.PI / 2),
    ),
    resources.get('shade', () => new ShadowMaterial({ color: '#241400', opacity: 0.16 })),
  );
  floor.position.copy(above(middleOf(layout.box), -thicknessOf(layout)));
  const surfaces = [slab, floor, ...hollows(look, resources)];
  for (const surface of surfaces) surface.receiveShadow = true;
  return new Group().add(...surfaces, lights(layout, resources));
}
