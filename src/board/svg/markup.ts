import { BASELINE, FONT, round, type Box, type Point, type Shape } from './shapes.js';

type Attributes = Record<string, string | number | undefined>;

/** Characters that XML cannot hold, even escaped. */
const UNWRITABLE = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escapeText(text: string): string {
  return text.replace(UNWRITABLE, '').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** An element. Attribute values are escaped; `content` is markup. */
export function tag(name: string, attributes: Attributes, content = ''): string {
  let markup = `<${name}`;
  for (const key in attributes) {
    const value = attributes[key];
    if (value === undefined) continue;
    markup += ` ${key}="${typeof value === 'number' ? round(value) : escapeText(value)}"`;
  }
  return content ? `${markup}>${content}</${name}>` : `${markup}/>`;
}

export function translated({ x, y }: Point, content: string): string {
  return tag('g', { transform: `translate(${round(x)} ${round(y)})` }, content);
}

export function viewBoxOf({ left, top, width, height }: Box): string {
  return [left, top, width, height].map(round).join(' ');
}

/** What every shape inherits from the root of the drawing. */
export const INHERITED = {
  'font-family': FONT,
  'font-weight': 500,
  'text-anchor': 'middle',
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
};

function shapeMarkup(shape: Shape): string {
  const { fill = 'none', opacity } = shape;
  if ('text' in shape) {
    const { x, y, size, text } = shape;
    const attributes = { x, y: y + size * BASELINE, 'font-size': size, fill, opacity };
    return tag('text', attributes, escapeText(text));
  }
  return tag('path', {
    d: shape.d,
    fill,
    // Unlike `opacity`, these need no surface of their own to be painted on.
    'fill-opacity': shape.fill && opacity,
    'stroke-opacity': shape.stroke && opacity,
    stroke: shape.stroke,
    'stroke-width': shape.width,
    'stroke-dasharray': shape.dash?.map(round).join(' '),
    'stroke-linecap': shape.ruled ? 'square' : undefined,
  });
}

export function markupOf(shapes: readonly Shape[]): string {
  return shapes.map(shapeMarkup).join('');
}
