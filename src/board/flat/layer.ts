import type { ScenePiece } from '../../core/scene.js';
import { createSvg } from '../dom.js';
import type { Item } from '../svg/layers.js';
import { INHERITED } from '../svg/markup.js';

/** One SVG of the stack. It touches only the items that have changed. */
export class Layer {
  readonly svg = createSvg('svg');
  readonly group: SVGGElement;
  private drawn = new Map<string, { node: SVGGElement; piece?: ScenePiece }>();

  constructor(name: string) {
    this.group = createSvg('g', { id: name, class: name, ...INHERITED });
    this.svg.append(this.group);
  }

  show(items: readonly Item[]): void {
    const wanted = new Map(items.map((item) => [item.key, item]));
    for (const [key, { node }] of this.drawn) {
      if (wanted.has(key)) continue;
      node.remove();
      this.drawn.delete(key);
    }
    let next = this.group.firstChild;
    for (const item of wanted.values()) {
      const node = this.drawn.get(item.key)?.node ?? this.create(item);
      if (node === next) next = node.nextSibling;
      else this.group.insertBefore(node, next);
    }
  }

  nodeOf(pieceName: string): SVGGElement | undefined {
    for (const { node, piece } of this.drawn.values()) if (piece?.name === pieceName) return node;
    return undefined;
  }

  private create({ key, piece, markup }: Item): SVGGElement {
    const node = createSvg('g');
    node.innerHTML = markup();
    this.drawn.set(key, { node, piece });
    return node;
  }
}
