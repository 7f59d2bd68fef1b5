import type { Scene } from '../../core/scene.js';
import { layersOf } from './layers.js';
import { cropped, layoutOf } from './layout.js';
import { escapeText, INHERITED, tag, viewBoxOf } from './markup.js';
import { boardMarkup } from './materials.js';
import { PALETTES } from './palette.js';

export interface DiagramOptions {
  /** Shown unless false. */
  readonly coordinates?: boolean;
  /** Black and white, for print. */
  readonly flat?: boolean;
  /** The picture's name, for whoever cannot see it. */
  readonly title?: string;
  /** Keeps the diagrams of one HTML page apart. By default it follows from what is drawn. */
  readonly idPrefix?: string;
}

/** At its natural size a stone is 40 pixels across. */
const PIXELS_PER_UNIT = 0.4;

function hashOf(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash.toString(36);
}

/** A scene as a standalone SVG document. Needs no DOM. */
export function renderDiagram(scene: Scene, options: DiagramOptions = {}): string {
  const { coordinates = true, flat = false, title } = options;
  const { idPrefix = `kokyu-${hashOf(JSON.stringify([scene, coordinates, flat]))}-` } = options;
  const layout = layoutOf(scene, coordinates);
  const look = {
    layout,
    palette: flat ? PALETTES.print : PALETTES.light,
    idPrefix: idPrefix.replace(/[^\w-]/g, (sign) => `_${sign.charCodeAt(0)}`),
  };
  const { pieces, marks, liberties, ghost } = layersOf(look, cropped(scene));
  const items = [...pieces, ...marks, ...liberties, ...ghost];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: viewBoxOf(layout.box),
    width: Math.round(layout.box.width * PIXELS_PER_UNIT),
    height: Math.round(layout.box.height * PIXELS_PER_UNIT),
    role: 'img',
    ...INHERITED,
  };
  const heading = title ? tag('title', {}, escapeText(title)) : '';
  const content = heading + boardMarkup(look) + items.map((item) => item.markup()).join('');
  return tag('svg', attributes, content);
}
