import { Group, Matrix4, Vector3, type Camera, type Mesh, type Object3D } from 'three';
import { levelCount, placeRows } from '../../core/scene.js';
import type { Ghost, Link, Mark, Piece, Scene, ScenePiece } from '../../core/scene.js';
import { badgeShapes, ghostShapes } from '../svg/badges.js';
import { stateOf } from '../svg/layers.js';
import { centreOf, middleOf, pointOf } from '../svg/layout.js';
import { linkShapes, markShapes, tagWidth } from '../svg/marks.js';
import { BALL_RADIUS, engravedShapes, plainShapes, type Look } from '../svg/materials.js';
import { CELL, circle, rectangle, type Shape } from '../svg/shapes.js';
import { stackingOf, type Cover } from '../svg/stacking.js';
import { buildBody, roundGeometry } from './bodies.js';
import { buildDecal } from './decals.js';
import type { ResourceCache } from './resource-cache.js';
import {
  above,
  ballAt,
  BLOCK_HEIGHT,
  CLEARANCE,
  floorAt,
  STONE_HEIGHT,
  topLevelOf,
} from './space.js';

export interface SceneObject {
  readonly object: Object3D;
  readonly piece?: ScenePiece;
  /** What a pointer can hit. */
  readonly body?: Mesh;
  /** Turns what is drawn on balls towards the viewer. */
  face?(camera: Camera): void;
}

export interface BuildContext {
  readonly look: Look;
  readonly resources: ResourceCache;
  readonly spread: number;
}

const SQUARE = { width: CELL, height: CELL };
/** How far from the line between two balls' centres the ends of their bar clear them. */
const BAR_HEIGHTS = { joined: 38, overpass: 46, cut: 48 };
const SLOPING_BAR_HEIGHT = 45;

function centreInSpace({ look: { layout }, spread }: BuildContext, piece: Piece): Vector3 {
  const { kind } = layout.surface;
  if (kind === 'holes') return ballAt(layout, piece, spread);
  return above(centreOf(layout, piece), (kind === 'lines' ? STONE_HEIGHT : BLOCK_HEIGHT) / 2);
}

/** Turns a level decal so that its x runs along `along`, and it faces the camera as best it can. */
function turnTo(decal: Object3D, toCamera: Vector3, along: Vector3): void {
  const normal = toCamera.clone().projectOnPlane(along).normalize();
  const down = along.clone().cross(normal);
  decal.quaternion.setFromRotationMatrix(new Matrix4().makeBasis(along, normal, down));
}

/** A drawing on the top of a stone or block, or on the side of a ball that faces the viewer. */
function skinned(
  context: BuildContext,
  piece: Piece,
  shapes: readonly Shape[],
  showsThrough = false,
): SceneObject {
  const { resources, look } = context;
  const { kind } = look.layout.surface;
  const object = new Group();
  object.position.copy(centreInSpace(context, piece));
  if (shapes.length === 0) return { object };
  if (kind === 'squares') {
    const size = { width: piece.width * CELL, height: piece.height * CELL };
    return {
      object: object.add(
        buildDecal(resources, shapes, { size }).translateY(BLOCK_HEIGHT / 2 + CLEARANCE),
      ),
    };
  }
  const geometry = resources.get('skin', () => roundGeometry(look.layout, CLEARANCE / 2));
  const skin = buildDecal(resources, shapes, { size: SQUARE, geometry, showsThrough });
  object.add(skin);
  if (kind === 'lines') return { object };
  const face = (camera: Camera) => {
    const toCamera = camera.position.clone().sub(object.position).normalize();
    const right = new Vector3().setFromMatrixColumn(camera.matrixWorld, 0);
    turnTo(skin, toCamera, right.projectOnPlane(toCamera).normalize());
  };
  return { object, face };
}

function ownShapes(look: Look, piece: Piece): Shape[] {
  if (look.palette.flat)
    return plainShapes(look, piece).map((shape) => ({ ...shape, fill: undefined }) as Shape);
  return look.layout.surface.kind === 'squares' ? engravedShapes(piece) : [];
}

function buildPiece(context: BuildContext, piece: ScenePiece, cover: Cover): SceneObject {
  const { look, resources } = context;
  // Height shows for itself here, so a ball needs no digit.
  const shapes = [...ownShapes(look, piece), ...badgeShapes(look, { ...piece, z: 0 }, cover)];
  const item = skinned(
    context,
    piece,
    shapes,
    piece.emphasis === 'chosen' || piece.emphasis === 'cause',
  );
  const body = buildBody(look, resources, piece, piece.dead || piece.faint ? 0.45 : 1);
  item.object.add(body);
  return { ...item, piece, body };
}

function buildGhost(context: BuildContext, ghost: Ghost): SceneObject {
  const { look, resources } = context;
  const shapes = [...ownShapes(look, ghost), ...ghostShapes(look, ghost)];
  const item = skinned(context, ghost, shapes, true);
  item.object.add(buildBody(look, resources, ghost, 0.62));
  // Lifted a little, it does not flicker through a piece that is in its way.
  item.object.position.y += 2 * CLEARANCE;
  return item;
}

function buildCrosshair(
  { look: { layout, palette }, resources }: BuildContext,
  ghost: Ghost,
): SceneObject {
  const { field, borderWidth } = layout;
  const [centre, middle] = [centreOf(layout, ghost), middleOf(field)];
  const fill = ghost.refused ? palette.warning : palette.mark;
  const line = (x: number, y: number, width: number, height: number) => {
    const decal = buildDecal(resources, [{ d: rectangle(width, height), fill }], {
      size: { width, height },
    });
    decal.position.copy(above({ x, y }, CLEARANCE));
    return decal;
  };
  const across = line(middle.x, centre.y, field.width, borderWidth);
  return { object: new Group().add(across, line(centre.x, middle.y, borderWidth, field.height)) };
}

function buildMark(context: BuildContext, mark: Mark, under?: ScenePiece): SceneObject {
  const { look, resources, spread } = context;
  const { layout } = look;
  const shapes = markShapes(look, mark.kind === 'platform' ? { ...mark, z: 3 } : mark, under);
  const isWide = mark.to !== undefined || tagWidth(mark) > 0;
  if (under && !isWide)
    return skinned(context, { ...under, x: mark.x, y: mark.y, width: 1, height: 1 }, shapes);
  const { to = mark } = mark;
  const end = pointOf(layout, { x: to.x - mark.x, y: to.y - mark.y });
  const reach = Math.abs(end.x) + tagWidth(mark);
  const size = { width: CELL + 2 * reach, height: CELL + 2 * Math.abs(end.y) };
  const object = buildDecal(resources, shapes, {
    size,
    showsThrough: isWide || mark.kind === 'warning' || mark.kind === 'imagined',
  });
  object.position.copy(floorAt(layout, mark, spread));
  return { object };
}

/** What a level lies on once it has left the pile: a sheet with a dot for each of its places. */
function buildTray(
  { look: { layout, palette }, resources, spread }: BuildContext,
  z: number,
): SceneObject {
  const count = levelCount(layout.surface);
  const middle = { x: count - 1, y: count - 1, z };
  const side = (count - z + 0.2) * CELL;
  const dots = placeRows(layout.surface, z)
    .flat()
    .map((place) => pointOf(layout, { x: place.x - middle.x, y: place.y - middle.y }))
    .map(({ x, y }) => circle(6, x, y));
  const opacity = Math.round(spread * 4) / 4;
  const shapes: Shape[] = [
    { d: rectangle(side, side, 24), fill: palette.wood, opacity: 0.8 * opacity },
    { d: dots.join(''), fill: palette.line, opacity: 0.5 * opacity },
    { text: String(z), x: 0, y: -side / 2 - 44, size: 64, fill: '#857A69', opacity },
  ];
  const object = buildDecal(resources, shapes, { size: { width: side, height: side + 180 } });
  // Under the marks that lie on it.
  object.renderOrder = 0;
  object.position.copy(ballAt(layout, middle, spread)).y -= BALL_RADIUS;
  return { object };
}

/** Touching balls would hide their bar, so it bridges the groove between them on the viewer's side. */
function buildLink(context: BuildContext, link: Link, chosen: boolean): SceneObject {
  const { look, resources, spread } = context;
  const [from, to] = [link.from, link.to].map((end) => ballAt(look.layout, end, spread));
  const along = to.clone().sub(from).normalize();
  const shapes = linkShapes(look, {
    ...link,
    from: { x: 0, y: 0, z: 0 },
    to: { x: 2, y: 0, z: 0 },
  });
  const showsThrough = chosen || link.preview || link.kind === 'cut';
  const bar = buildDecal(resources, shapes, {
    size: { width: 2 * CELL, height: CELL / 2 },
    showsThrough,
  });
  const object = new Group().add(bar);
  object.position.lerpVectors(from, to, 0.5);
  const slopes = link.from.z !== link.to.z;
  const face = (camera: Camera) => {
    const toCamera = camera.position.clone().sub(object.position).normalize();
    turnTo(bar, toCamera, along);
    const outwards = toCamera.clone().projectOnPlane(along).normalize();
    // Seen from above, a sloping bar would otherwise drift onto the middle of its lower ball.
    if (slopes) outwards.add(toCamera);
    outwards.setLength(slopes ? SLOPING_BAR_HEIGHT : BAR_HEIGHTS[link.kind]);
    bar.position.copy(outwards).addScaledVector(along, -CELL / 2);
  };
  return { object, face };
}

/** How to build each object of a scene, under a key that changes whenever its look does. */
export function plansOf(context: BuildContext, scene: Scene): Map<string, () => SceneObject> {
  const { pieceAt, coverOf, bars, marks } = stackingOf(scene);
  const plans = new Map<string, () => SceneObject>();
  const plan = (key: unknown[], build: () => SceneObject) =>
    plans.set(JSON.stringify([context.spread, key]), build);
  for (const piece of scene.pieces) {
    // From the side, it is seldom the middle of a ball that shows.
    const cover = { ...coverOf(piece), hemmed: false };
    plan([stateOf(piece, cover)], () => buildPiece(context, piece, cover));
  }
  for (const link of bars) {
    const emphasis = pieceAt(link.from)?.emphasis;
    if (emphasis === 'dimmed' && link.kind === 'joined') continue;
    if (context.spread > 0 && link.from.z !== link.to.z) continue;
    plan([link, emphasis], () => buildLink(context, link, emphasis === 'chosen'));
  }
  // The stage lays liberties over the picture.
  for (const mark of marks.filter(({ kind }) => kind !== 'liberty')) {
    const under = pieceAt(mark);
    plan([mark, under?.color, under?.dead], () => buildMark(context, mark, under));
  }
  for (let z = 1; context.spread > 0 && z <= topLevelOf(scene); z++) {
    plan(['tray', z], () => buildTray(context, z));
  }
  const { ghost } = scene;
  if (ghost) plan([ghost], () => buildGhost(context, ghost));
  if (ghost?.crosshair) plan([ghost, 'crosshair'], () => buildCrosshair(context, ghost));
  return plans;
}
