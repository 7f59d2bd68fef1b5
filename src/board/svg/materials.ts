import type { Piece, ScenePiece, Surface } from '../../core/scene.js';
import { middleOf, type Layout } from './layout.js';
import { markupOf, tag } from './markup.js';
import { inkOn, type Palette } from './palette.js';
import { CELL, circle, path, rectangle, type Shape } from './shapes.js';
import { grainShapes, holeCentres, HOLE_RADIUS, printShapes } from './surface.js';

/** Everything that decides how a scene looks. */
export interface Look {
  readonly layout: Layout;
  readonly palette: Palette;
  /** Keeps the gradients of two drawings in one document apart. */
  readonly idPrefix: string;
}

type Stop = readonly [offset: number, color: string, opacity: number];

const [LIGHT, SHADE, WARM_SHADE] = ['#FFF', '#000', '#4A3410'];

const radial = (cx: number, cy: number, r: number, ...stops: Stop[]) => ({
  name: 'radialGradient',
  attributes: { cx, cy, r },
  stops,
});

const diagonal = (...stops: Stop[]) => ({ name: 'linearGradient', attributes: { y2: 1 }, stops });

/** Only light and shade, laid over a plain colour, so that a page may change the colours. */
// prettier-ignore
const GRADIENTS = {
  daylight: diagonal([0, LIGHT, 0.13], [0.5, LIGHT, 0], [0.5, WARM_SHADE, 0], [1, WARM_SHADE, 0.1]),
  shadow: radial(0.5, 0.5, 0.5, [0.7, '#1E1000', 0.55], [0.86, '#1E1000', 0.24], [1, '#1E1000', 0]),
  hollow: radial(0.62, 0.66, 0.72, [0, WARM_SHADE, 0.04], [0.5, WARM_SHADE, 0.17], [0.8, WARM_SHADE, 0.42], [1, WARM_SHADE, 0.68]),
  lip: diagonal([0.2, WARM_SHADE, 0.55], [0.5, WARM_SHADE, 0.15], [0.8, LIGHT, 0.6]),
  'black-stone': radial(0.35, 0.3, 0.72, [0, '#DDE6F5', 0.34], [0.3, '#DDE6F5', 0.19], [0.65, '#DDE6F5', 0.04], [1, SHADE, 0.4]),
  'white-stone': radial(0.38, 0.33, 0.72, [0, LIGHT, 0.8], [0.5, LIGHT, 0], [0.5, WARM_SHADE, 0], [0.8, WARM_SHADE, 0.12], [1, WARM_SHADE, 0.32]),
  shell: { ...radial(-1.1, 0.5, 0.1, [0.3, WARM_SHADE, 0], [0.7, WARM_SHADE, 0.035], [1, WARM_SHADE, 0]), spread: 'repeat' },
  'black-ball': radial(0.36, 0.32, 0.74, [0, '#CFDCF5', 0.36], [0.35, '#CFDCF5', 0.11], [0.7, SHADE, 0.3], [0.86, SHADE, 0.3], [1, '#F0CF94', 0.3]),
  'white-ball': radial(0.36, 0.32, 0.74, [0, LIGHT, 0.9], [0.35, LIGHT, 0], [0.35, WARM_SHADE, 0], [0.65, WARM_SHADE, 0.17], [0.88, WARM_SHADE, 0.4], [1, WARM_SHADE, 0.34]),
  gloss: radial(0.5, 0.5, 0.5, [0, LIGHT, 0.95], [0.4, LIGHT, 0.7], [1, LIGHT, 0]),
  'black-block': diagonal([0, '#DDE6F5', 0.22], [1, '#DDE6F5', 0.07]),
  'white-block': diagonal([0, WARM_SHADE, 0], [1, WARM_SHADE, 0.08]),
};

const paint = ({ idPrefix }: Look, name: keyof typeof GRADIENTS) => `url(#${idPrefix}${name})`;

function definitions({ idPrefix }: Look): string {
  const gradients = Object.entries(GRADIENTS).map(([id, gradient]) => {
    const stops = gradient.stops.map(([offset, color, opacity]) =>
      tag('stop', { offset, 'stop-color': color, 'stop-opacity': opacity }),
    );
    const spreadMethod = 'spread' in gradient ? gradient.spread : undefined;
    const attributes = { id: idPrefix + id, ...gradient.attributes, spreadMethod };
    return tag(gradient.name, attributes, stops.join(''));
  });
  return tag('defs', {}, gradients.join(''));
}

/** The empty board, and the gradients that the pieces use too. */
export function boardMarkup(look: Look): string {
  const { layout, palette, idPrefix } = look;
  const { box, edge } = layout;
  const { x, y } = middleOf(box);
  const outline = rectangle(box.width, box.height, edge * 0.8, x, y);
  const holes = holeCentres(layout).map((hole) => circle(HOLE_RADIUS, hole.x, hole.y));
  const wood = { d: outline, fill: palette.wood };
  const print = printShapes(layout, palette);
  if (palette.flat) {
    const rings = holes.map((d) => ({ d, stroke: palette.line, width: 1.5, dash: [0.1, 5.9] }));
    return markupOf([wood, ...rings, ...print]);
  }
  const frontTop = box.top + box.height - edge;
  const finish = markupOf([
    ...grainShapes(box),
    { d: outline, fill: paint(look, 'daylight') },
    { d: outline, stroke: LIGHT, width: edge / 4, opacity: 0.25 },
    { d: rectangle(box.width, edge, 0, x, frontTop + edge / 2), fill: '#5A3208', opacity: 0.42 },
    {
      d: path`M${box.left} ${frontTop}h${box.width}`,
      stroke: LIGHT,
      width: edge / 9,
      opacity: 0.3,
    },
  ]);
  const hollow = { fill: paint(look, 'hollow'), stroke: paint(look, 'lip'), width: 2 };
  return (
    definitions(look) +
    tag('clipPath', { id: `${idPrefix}board` }, markupOf([wood])) +
    markupOf([wood]) +
    tag('g', { 'clip-path': `url(#${idPrefix}board)` }, finish) +
    markupOf([...holes.map((d) => ({ d, ...hollow })), ...print])
  );
}

export const STONE_RADIUS = 48;
export const BALL_RADIUS = 49.5;
/** Between a block and the lines round it. */
export const BLOCK_GAP = 3.5;
export const BLOCK_CORNER = 15;

/** The edge of a piece about its centre, moved inwards by `inset`. */
export function outlineOf(kind: Surface['kind'], piece: Piece, inset = 0, x = 0, y = 0): string {
  if (kind !== 'squares') {
    return circle((kind === 'lines' ? STONE_RADIUS : BALL_RADIUS) - inset, x, y);
  }
  const [width, height] = [piece.width, piece.height].map(
    (n) => n * CELL - 2 * (BLOCK_GAP + inset),
  );
  return rectangle(width, height, Math.max(4, BLOCK_CORNER - inset), x, y);
}

/** A shape about the centre of each square of a piece. */
export function perSquare(
  { width, height }: Piece,
  draw: (x: number, y: number) => string,
): string {
  let d = '';
  for (let column = 0; column < width; column++) {
    for (let row = 0; row < height; row++) {
      d += draw((column - (width - 1) / 2) * CELL, (row - (height - 1) / 2) * CELL);
    }
  }
  return d;
}

function engraving(piece: Piece, dx = 0, dy = 0): string {
  return perSquare(piece, (x, y) => rectangle(54, 54, 9, x + dx, y + dy));
}

/** A piece with no light on it. */
export function plainShapes({ layout, palette }: Look, piece: Piece): Shape[] {
  const { kind } = layout.surface;
  const width = Math.max(3, layout.lineWidth * 1.3);
  const body = { d: outlineOf(kind, piece, width / 2), fill: palette[piece.color], width };
  if (piece.color === 'white') return [{ ...body, stroke: palette.rim }, ...engraved()];
  // Without shading, only a pale edge parts a black ball from those under it.
  return [{ ...body, stroke: piece.z ? palette.white : palette.black }, ...engraved()];

  function engraved(): Shape[] {
    const stroke = inkOn(palette, piece.color);
    return kind === 'squares' ? [{ d: engraving(piece), stroke, width: 2, opacity: 0.55 }] : [];
  }
}

/** How a stone's stripes are turned, in degrees: as if by chance, but always the same for a point. */
export function turnOf({ x, y }: Piece): number {
  return (x * x * 47 + y * 131 + x * y * 73 + x * 29) % 360;
}

function rimShapes(look: Look, piece: Piece): Shape[] {
  if (piece.color === 'black') return [];
  const { surface, lineWidth } = look.layout;
  const width = 0.6 + lineWidth * 0.45;
  return [{ d: outlineOf(surface.kind, piece, width / 2), stroke: look.palette.rim, width }];
}

function stoneMarkup(look: Look, piece: Piece): string {
  const d = circle(STONE_RADIUS);
  const stripes = { r: STONE_RADIUS, fill: paint(look, 'shell') };
  return (
    markupOf([
      { d: circle(53, 4, 6), fill: paint(look, 'shadow') },
      { d, fill: look.palette[piece.color] },
      { d, fill: paint(look, `${piece.color}-stone`) },
      ...rimShapes(look, piece),
    ]) +
    (piece.color === 'white'
      ? tag('circle', { ...stripes, transform: `rotate(${turnOf(piece)})` })
      : '')
  );
}

function ballShapes(look: Look, piece: ScenePiece): Shape[] {
  const { color, z, zombie } = piece;
  const d = circle(BALL_RADIUS);
  const reach = Math.min(z, 4);
  const height =
    color === 'black'
      ? { fill: '#C4D0E6', opacity: reach * 0.05 }
      : { fill: WARM_SHADE, opacity: Math.max(0, 0.105 - reach * 0.035) };
  return [
    { d: circle(54 + reach * 2, 4 + reach * 2, 5 + reach * 3), fill: paint(look, 'shadow') },
    { d, fill: look.palette[color] },
    { d, fill: paint(look, `${color}-ball`), opacity: zombie ? 0.4 : 1 },
    { d, ...height },
    zombie
      ? { d, fill: '#8A8A84', opacity: 0.2 }
      : { d: 'M-30-14a14 9-42 1 0 20-19a14 9-42 1 0-20 19', fill: paint(look, 'gloss') },
    ...rimShapes(look, piece),
  ];
}

/** A shallow recess in each square of a block, to count it by. */
export function engravedShapes(piece: Piece, dy = 0): Shape[] {
  const black = piece.color === 'black';
  const shade = black ? SHADE : WARM_SHADE;
  const d = engraving(piece, 0, dy);
  return [
    { d: engraving(piece, 1.2, dy + 1.6), stroke: LIGHT, width: 2.4, opacity: black ? 0.24 : 1 },
    { d, fill: shade, opacity: black ? 0.2 : 0.05 },
    { d, stroke: shade, width: 2.4, opacity: black ? 0.75 : 0.32 },
  ];
}

/** How much of a block's side shows below its face. */
const BLOCK_SIDE = 7;

function blockShapes(look: Look, piece: Piece): Shape[] {
  const black = piece.color === 'black';
  const fill = look.palette[piece.color];
  const d = outlineOf('squares', piece);
  const [width, height] = [piece.width, piece.height].map((n) => n * CELL - 2 * BLOCK_GAP - 2);
  const face = rectangle(width, height - BLOCK_SIDE, BLOCK_CORNER - 1, 0, -BLOCK_SIDE / 2);
  const shade = black ? SHADE : WARM_SHADE;
  return [
    ...[-3, -1, 1].map((inset) => ({
      d: outlineOf('squares', piece, inset, 2.5, 4),
      fill: '#1E1000',
      opacity: 0.13,
    })),
    { d, fill },
    { d, fill: shade, opacity: black ? 0.5 : 0.33 },
    { d: face, fill },
    { d: face, fill: paint(look, `${piece.color}-block`) },
    { d: face, stroke: LIGHT, width: 1.5, opacity: black ? 0.14 : 0.9 },
    ...engravedShapes(piece, -BLOCK_SIDE / 2),
    ...rimShapes(look, piece),
  ];
}

/** A stone, block or ball about its centre, with its shadow. */
export function bodyMarkup(look: Look, piece: ScenePiece): string {
  if (look.palette.flat) return markupOf(plainShapes(look, piece));
  const { kind } = look.layout.surface;
  if (kind === 'lines') return stoneMarkup(look, piece);
  return markupOf(kind === 'holes' ? ballShapes(look, piece) : blockShapes(look, piece));
}
