import type { Box } from './svg/shapes.js';

export function createDiv(className: string, role?: string): HTMLElement {
  const div = document.createElement('div');
  if (className) div.className = className;
  if (role) div.setAttribute('role', role);
  return div;
}

export function createSvg<Name extends keyof SVGElementTagNameMap>(
  name: Name,
  attributes: Record<string, string | number> = {},
): SVGElementTagNameMap[Name] {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const key in attributes) element.setAttribute(key, String(attributes[key]));
  return element;
}

export function setBox({ style }: HTMLElement, box: Box): void {
  for (const side of ['left', 'top', 'width', 'height'] as const) style[side] = `${box[side]}px`;
}

export function squareAround(x: number, y: number, side: number): Box {
  return { left: x - side / 2, top: y - side / 2, width: side, height: side };
}

/** Writes only a change, since a screen reader may speak every write. */
export function setLabel(element: Element, label: string): void {
  if (element.getAttribute('aria-label') !== label) element.setAttribute('aria-label', label);
}
