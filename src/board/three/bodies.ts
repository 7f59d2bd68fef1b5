import {
  Color,
  ExtrudeGeometry,
  Mesh,
  MeshPhongMaterial,
  SphereGeometry,
  type BufferGeometry,
  type Texture,
} from 'three';
import type { Piece, ScenePiece } from '../../core/scene.js';
import { squareAround } from '../dom.js';
import type { Layout } from '../svg/layout.js';
import {
  BALL_RADIUS,
  BLOCK_CORNER,
  BLOCK_GAP,
  STONE_RADIUS,
  turnOf,
  type Look,
} from '../svg/materials.js';
import { CELL, circle, rectangle } from '../svg/shapes.js';
import { textureOf } from './paint.js';
import type { ResourceCache } from './resource-cache.js';
import { BLOCK_HEIGHT, roundedShape, softSlab, STONE_HEIGHT } from './space.js';

/**
 * A stone or ball, on which a cell's square of texture is laid from above. With a `clearance`, it is
 * instead a skin that far above the upper half.
 */
export function roundGeometry({ surface, field }: Layout, clearance = 0): BufferGeometry {
  const isBall = surface.kind === 'holes';
  const radius = (isBall ? BALL_RADIUS : STONE_RADIUS) + clearance;
  const height = isBall ? 2 * radius : STONE_HEIGHT + 3 * clearance;
  // On a large board the pieces are many and small.
  const rings = field.width > 10 * CELL ? 12 : 20;
  const share = clearance ? 0.5 : 1;
  const geometry = new SphereGeometry(
    radius,
    2 * rings,
    rings * share,
    0,
    2 * Math.PI,
    0,
    Math.PI * share,
  );
  const { position, uv } = geometry.attributes;
  for (let index = 0; index < uv.count; index++) {
    uv.setXY(index, 0.5 + position.getX(index) / CELL, 0.5 - position.getZ(index) / CELL);
  }
  return geometry.scale(1, height / 2 / radius, 1);
}

function blockGeometry({ width, height }: Piece): BufferGeometry {
  const shape = roundedShape(
    width * CELL - 2 * BLOCK_GAP,
    height * CELL - 2 * BLOCK_GAP,
    BLOCK_CORNER,
  );
  return new ExtrudeGeometry(shape, { ...softSlab(BLOCK_HEIGHT, 5), curveSegments: 5 })
    .rotateX(-Math.PI / 2)
    .center();
}

function shellTexture(): Texture {
  const stripes = Array.from({ length: 11 }, (_, index) => ({
    d: circle(112 + index * 9, -157, 0),
    stroke: '#4A3410',
    width: 2 + ((index * 7) % 3),
    opacity: 0.045,
  }));
  const ground = { d: rectangle(CELL, CELL), fill: '#FFF' };
  return textureOf([ground, ...stripes], squareAround(0, 0, CELL), 128);
}

const FINISHES = {
  lines: { specular: '#3C3F45', shininess: 11 },
  squares: { specular: '#222428', shininess: 14 },
  holes: { specular: '#777', shininess: 110 },
  matt: { specular: '#111', shininess: 2 },
};

/** Turns a round piece towards a mid brown at its edge, which parts it from others of its colour. */
function addRim(shader: { fragmentShader: string }): void {
  const output = '#include <opaque_fragment>';
  shader.fragmentShader = shader.fragmentShader.replace(
    output,
    `float edge = 1.0 - saturate(dot(normal, normalize(vViewPosition)));
    outgoingLight = mix(outgoingLight, vec3(0.1, 0.08, 0.055), 0.95 * pow(edge, RIM_FALLOFF));
    ${output}`,
  );
}

function materialOf(
  { layout, palette }: Look,
  resources: ResourceCache,
  piece: ScenePiece,
  opacity: number,
) {
  const { kind } = layout.surface;
  const { color, zombie, emphasis } = piece;
  const dimmed = emphasis === 'dimmed';
  return resources.get(['body', color, zombie, dimmed, opacity].join(), () => {
    const tint = new Color(palette[color]);
    // In 2D the sheen is what lifts black from a hole in the picture.
    if (color === 'black' && !palette.flat) tint.addScalar(0.009);
    else if (!palette.flat) tint.multiplyScalar(kind === 'lines' ? 0.96 : 0.9);
    if (zombie) tint.lerp(new Color('#8A8A84'), 0.12);
    if (dimmed) tint.lerp(new Color('#6E675C'), color === 'black' ? 0.35 : 0.62);
    const striped = kind === 'lines' && color === 'white' && !palette.flat;
    const material = new MeshPhongMaterial({
      ...FINISHES[zombie || palette.flat ? 'matt' : kind],
      color: tint,
      emissive: tint.clone().multiplyScalar(kind === 'squares' ? 0 : 0.08),
      map: striped ? resources.get('shell', shellTexture) : null,
      transparent: opacity < 1,
      opacity,
    });
    if (kind !== 'squares') material.onBeforeCompile = addRim;
    // Most of a flat stone is seen at a slant, so its rim must begin later than a ball's.
    material.defines = { RIM_FALLOFF: kind === 'lines' ? '3.0' : '1.8' };
    return material;
  });
}

/** A stone, block or ball about its centre. */
export function buildBody(
  look: Look,
  resources: ResourceCache,
  piece: ScenePiece,
  opacity: number,
): Mesh {
  const { kind } = look.layout.surface;
  const geometry = resources.get(`body ${piece.width} by ${piece.height}`, () =>
    kind === 'squares' ? blockGeometry(piece) : roundGeometry(look.layout),
  );
  const mesh = new Mesh(geometry, materialOf(look, resources, piece, opacity));
  if (kind === 'lines') mesh.rotation.y = (turnOf(piece) * Math.PI) / 180;
  mesh.castShadow = opacity === 1;
  mesh.receiveShadow = kind === 'holes';
  return mesh;
}
