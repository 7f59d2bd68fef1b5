import type { ScenePiece } from '../../core/scene.js';
import { createSvg } from '../dom.js';
import type { Item } from '../svg/layers.js';
import { INHERITED } from '../svg/markup.js';

interface Drawn {
  readonly node: SVGGElement;
  readonly piece?: ScenePiece;
}

/** One SVG of the stack. It touches only the items that have changed. */
export class Layer {
  readonly svg = createSvg('svg');
  readonly group: SVGGElement;
  private drawn = new Map<string, Drawn>();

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
    this.create([...wanted.values()].filter(({ key }) => !this.drawn.has(key)));
    let next = this.group.firstChild;
    for (const key of wanted.keys()) {
      const { node } = this.drawn.get(key) as Drawn;
      if (node === next) next = node.nextSibling;
      else this.group.insertBefore(node, next);
    }
  }

  nodeOf(pieceName: string): SVGGElement | undefined {
    for (const { node, piece } of this.drawn.values()) if (piece?.name === pieceName) return node;
    return undefined;
  }

  /** All at once, since starting the parser costs more than a piece does. */
  private create(items: readonly Item[]): void {
    if (items.length === 0) return;
    const first = this.group.childElementCount;
    this.group.insertAdjacentHTML('beforeend', items.map((it) => `<g>${it.markup()}</g>`).join(''));
    const nodes = [...this.group.children].slice(first) as SVGGElement[];
    items.forEach(({ key, piece }, at) => this.drawn.set(key, { node: nodes[at], piece }));
  }
}
