import { clamp } from '../../core/clamp.js';
import type { Color } from '../../core/color.js';
import type { Link, Mark, MarkKind, ScenePiece } from '../../core/scene.js';
import { pointOf } from './layout.js';
import type { Look } from './materials.js';
import { inkOn, type Palette } from './palette.js';
import {
  CELL,
  circle,
  cross,
  edged,
  hatchedRectangle,
  path,
  rectangle,
  segment,
  type Point,
  type Shape,
} from './shapes.js';
import { emsOf } from './surface.js';

interface Context {
  readonly mark: Mark;
  readonly palette: Palette;
  /** Reads on whatever the mark lies on. */
  readonly ink: string;
  /** Hides the lines under a mark on the wood. */
  readonly backing: Shape[];
  /** The mark's far end, from its own place. */
  readonly end: Point;
  /** How far the board reaches on either side. */
  readonly room: { readonly left: number; readonly right: number };
}

const ORIGIN = { x: 0, y: 0 };

function textShape(text: string, fill: string, largest: number): Shape {
  return { text, ...ORIGIN, size: Math.min(largest, 80 / emsOf(text)), fill };
}

/** A longer label would be too small to read inside its cell. */
const MOST_EMS_IN_A_CELL = 2.1;
const MOST_EMS = 6.5;
const TAG_TEXT_SIZE = 44;

function shortened(text: string): string {
  const signs = Array.from(text.slice(0, 40));
  if (emsOf(signs.join('')) <= MOST_EMS) return text;
  while (emsOf(`${signs.join('')}…`) > MOST_EMS) signs.pop();
  return `${signs.join('')}…`;
}

/** The width of the tag that a long label is written on, or 0 for any other mark. */
export function tagWidth({ kind, text = '' }: Mark): number {
  const ems = kind === 'label' ? emsOf(shortened(text)) : 0;
  return ems > MOST_EMS_IN_A_CELL ? (ems + 0.3) * TAG_TEXT_SIZE : 0;
}

function label({ mark, palette, ink, backing, room }: Context): Shape[] {
  const [{ text = '', weight = 1 }, width] = [mark, tagWidth(mark)];
  if (width === 0) return [...backing, textShape(text, ink, 56 * weight)];
  // Near an edge the tag slides inwards.
  const x = clamp(0, width / 2 - room.left, room.right - width / 2);
  return [
    { d: rectangle(width, 60, 14, x), fill: palette.white, stroke: palette.line, width: 3 },
    { text: shortened(text), x, y: 0, size: TAG_TEXT_SIZE, fill: palette.black },
  ];
}

/** A rounded rectangle round the cells from the mark's place to its far end. */
const around = ({ x, y }: Point, inset: number, radius: number): string =>
  rectangle(CELL + Math.abs(x) - 2 * inset, CELL + Math.abs(y) - 2 * inset, radius, x / 2, y / 2);

function imagined({ mark, palette, end }: Context): Shape[] {
  const { color = 'black', text = '' } = mark;
  const d = mark.to ? around(end, 7, 14) : circle(40);
  return [
    { d, fill: palette[color], opacity: 0.78 },
    { d, stroke: palette.mark, width: 5 },
    { ...textShape(text, inkOn(palette, color), 50), x: end.x / 2, y: end.y / 2 },
  ];
}

const outlined =
  (d: string) =>
  ({ ink }: Context): Shape[] => [{ d, stroke: ink, width: 7 }];

const glow = (color: string): Shape[] => [
  { d: circle(36), fill: color, opacity: 0.3 },
  { d: circle(36), stroke: color, width: 6 },
];

const contourOf = (palette: Palette, color: Color) =>
  color === 'white' ? palette.rim : palette.white;

function pointer(d: string, palette: Palette): Shape[] {
  return edged({ d, stroke: palette.mark, width: 8 }, palette.white);
}

function arrowHead(end: Point): string {
  const angle = Math.atan2(end.y, end.x);
  const barb = (turn: number) =>
    segment(end, {
      x: end.x - 32 * Math.cos(angle + turn),
      y: end.y - 32 * Math.sin(angle + turn),
    });
  return barb(0.5) + barb(-0.5);
}

const MARKS: Record<MarkKind, (context: Context) => Shape[]> = {
  liberty: ({ palette }) => [
    { d: circle(15), fill: palette.mark, stroke: palette.white, width: 3 },
  ],
  // From level 3 up, the ring goes round the digit of the ball that shows beneath it.
  platform: ({ mark, palette }) =>
    edged(
      {
        d: circle(mark.z < 3 ? 11 : 18),
        stroke: palette.flat ? palette.white : '#FFD66B',
        width: 4.5,
      },
      palette.line,
      3.5,
    ),
  coverable: ({ palette }) => [{ d: circle(7), fill: palette.mark, opacity: 0.75 }],
  ko: ({ palette, ink }) => [
    { d: rectangle(44, 44, 2), fill: palette.wood, stroke: ink, width: 6 },
  ],
  boo: ({ mark: { color = 'black' }, palette }) =>
    edged({ d: cross(14), stroke: palette[color], width: 8 }, contourOf(palette, color)),
  'dead-end': ({ ink }) => [{ d: hatchedRectangle(84, 84), stroke: ink, width: 4, opacity: 0.65 }],
  territory: ({ mark: { color = 'black', weight = 1 }, palette }) => {
    const side = 36 * Math.sqrt(clamp(weight, 0, 1));
    const stroke = color === 'white' ? palette.rim : palette.wood;
    return [{ d: rectangle(side, side, side / 9), fill: palette[color], stroke, width: 2 }];
  },
  seki: ({ palette }) => [
    { d: 'M0-24L24 0 0 24-24 0z', fill: palette.white, stroke: palette.black, width: 3.5 },
    { d: 'M0-24V24L-24 0z', fill: palette.black },
  ],
  lit: ({ palette }) => [{ d: circle(36), stroke: palette.white, width: 9 }, ...glow(palette.mark)],
  warning: ({ palette }) => [
    { d: circle(36), stroke: palette.white, width: 9 },
    ...glow(palette.warning),
    textShape('!', palette.warning, 46),
  ],
  // Always in the accent colour, since a white disc would pass for a stone.
  candidate: ({ mark: { text = '', weight = 1 }, palette }) => [
    {
      d: circle(22 + 18 * clamp(weight, 0, 1)),
      fill: palette.mark,
      stroke: palette.white,
      width: 4,
    },
    textShape(text, palette.white, 40),
  ],
  // The worse the move, the further inside, so that outlines which overlap can be told apart.
  outline: ({ mark: { weight = 1 }, palette, end }) => {
    const d = around(end, 6 + 16 * (1 - weight), 14);
    return [
      { d, fill: palette.mark, opacity: 0.2 * weight },
      { d, stroke: palette.mark, width: 3 + 5 * weight },
    ];
  },
  imagined,
  circle: outlined(circle(25)),
  square: outlined(rectangle(44, 44)),
  triangle: outlined('M0-29L26 16H-26z'),
  cross: outlined(cross(20)),
  selected: ({ palette }) => [{ d: rectangle(96, 96, 10), fill: palette.mark, opacity: 0.4 }],
  label,
  arrow: ({ end, palette }) => pointer(segment(ORIGIN, end) + arrowHead(end), palette),
  line: ({ end, palette }) => pointer(segment(ORIGIN, end), palette),
};

/** A mark about its own place, lying on the piece `under` or on the wood. */
export function markShapes({ layout, palette }: Look, mark: Mark, under?: ScenePiece): Shape[] {
  const { to = mark } = mark;
  const onLines = !under && layout.surface.kind === 'lines';
  const { left, right } = layout.crop;
  return MARKS[mark.kind]({
    mark,
    palette,
    ink: inkOn(palette, under?.dead ? undefined : under?.color),
    backing: onLines ? [{ d: circle(34), fill: palette.wood }] : [],
    end: pointOf(layout, { x: to.x - mark.x, y: to.y - mark.y }),
    room: {
      left: (mark.x - left) * layout.step + CELL / 2,
      right: (right - mark.x) * layout.step + CELL / 2,
    },
  });
}

const BAR_INKS = { black: '#8F98A8', white: '#8C7D62' };

/** The bar between two balls as seen from above, about the place it comes `from`. */
export function linkShapes({ layout, palette }: Look, link: Link): Shape[] {
  const { from, to, color, kind, preview } = link;
  const { x, y } = pointOf(layout, { x: to.x - from.x, y: to.y - from.y });
  const part = (start: number, end: number) =>
    path`M${x * start} ${y * start}L${x * end} ${y * end}`;
  const tick = (at: number) =>
    path`M${x * at - y * 0.1} ${y * at + x * 0.1}l${y * 0.2} ${x * -0.2}`;
  // Between levels, the bar lies across the edge of the upper ball.
  const middle = 0.5 + Math.sign(from.z - to.z) * 0.19;
  const reach = kind === 'overpass' ? 0.24 : 0.13;
  const d =
    kind === 'cut'
      ? part(0.2, 0.33) + tick(0.33) + part(0.67, 0.8) + tick(0.67)
      : part(middle - reach, middle + reach);
  const bar = { d, width: { joined: 7, overpass: 10, cut: 5 }[kind] };
  const ink = palette.flat ? inkOn(palette, color) : BAR_INKS[color];
  if (preview) {
    return edged(
      { ...bar, stroke: kind === 'cut' ? palette.warning : palette.mark },
      palette.white,
    );
  }
  // Plain bars are many, and keep quiet. A crossing shows whose bar is whose.
  return kind === 'joined'
    ? [{ ...bar, stroke: ink }]
    : edged({ ...bar, stroke: palette[color] }, ink);
}
