/** Drawing units across one stone, square or ball. In the drawing, y points down. */
export const CELL = 100;

export const FONT = 'system-ui, sans-serif';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface PathShape {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly opacity?: number;
  readonly dash?: readonly number[];
  /** A line of the grid: it has square ends, and a live view keeps it on whole pixels. */
  readonly ruled?: boolean;
}

/** Centred on its point. */
export interface TextShape extends Point {
  readonly text: string;
  readonly size: number;
  readonly fill: string;
  readonly opacity?: number;
}

/** Plain data, so that the same drawing becomes SVG here and a texture in 3D. */
export type Shape = PathShape | TextShape;

/** From a text's middle to its baseline, in font sizes. Not every SVG reader can centre text. */
export const BASELINE = 0.355;

export const round = (value: number): number => Math.round(value * 100) / 100;

/** A template whose numbers are rounded. */
export function path(parts: TemplateStringsArray, ...values: number[]): string {
  return values.reduce((text, value, index) => text + round(value) + parts[index + 1], parts[0]);
}

export function circle(r: number, x = 0, y = 0): string {
  return path`M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

export function rectangle(width: number, height: number, r = 0, x = 0, y = 0): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number) => (r ? path`a${r} ${r} 0 0 1 ${dx} ${dy}` : '');
  return (
    path`M${x - across / 2} ${y - height / 2}h${across}` +
    (corner(r, r) + path`v${down}` + corner(-r, r) + path`h${-across}`) +
    (corner(-r, -r) + path`v${-down}` + corner(r, -r) + 'z')
  );
}

export function segment(from: Point, to: Point): string {
  return path`M${from.x} ${from.y}L${to.x} ${to.y}`;
}

export function cross(r: number, x = 0, y = 0): string {
  return path`M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
}

const HATCH_STEP = 24;

export function hatchedRectangle(width: number, height: number): string {
  const [x, y] = [width / 2, height / 2];
  let d = '';
  for (let sum = ((x + y) % HATCH_STEP) - x - y; sum < x + y; sum += HATCH_STEP) {
    const [from, to] = [Math.max(-x, sum - y), Math.min(x, sum + y)];
    if (to - from > 6) d += path`M${from} ${sum - from}L${to} ${sum - to}`;
  }
  return d;
}

export function hatchedCircle(r: number): string {
  let d = '';
  for (let middle = -HATCH_STEP; middle <= HATCH_STEP; middle += HATCH_STEP / 2) {
    const half = Math.sqrt((r * r) / 2 - middle * middle);
    d += path`M${middle - half} ${middle + half}L${middle + half} ${middle - half}`;
  }
  return d;
}

/** A stroke with an edge in another colour, so that it reads on wood, black and white alike. */
export function edged(shape: PathShape & { width: number }, edge: string, extra = 4): Shape[] {
  return [{ ...shape, stroke: edge, width: shape.width + extra }, shape];
}
