import { createDiv, createSvg, setBox, squareAround } from '../dom.js';
import { viewBoxOf } from '../svg/markup.js';
import { CELL, type Point } from '../svg/shapes.js';

const DIAMETER = 116;
/** From the finger to the middle of the glass, in pixels. */
const LIFT = 92;
const CELLS_ACROSS = 3.4;

/** A round glass beside a finger, showing the layers under it enlarged. */
export class Magnifier {
  readonly element = createDiv('magnifier');
  private readonly svg = createSvg('svg');

  constructor(layerIds: readonly string[]) {
    this.svg.append(...layerIds.map((id) => createSvg('use', { href: `#${id}` })));
    this.element.append(this.svg);
  }

  /** `finger` is in pixels on the stage, and `drawn` is the same point in the drawing. */
  moveTo(finger: Point, drawn: Point, stage: DOMRect): void {
    const radius = DIAMETER / 2 + 4;
    const fitsAbove = stage.top + finger.y - LIFT >= radius;
    const aside = finger.x < stage.width / 2 ? LIFT : -LIFT;
    const x = Math.max(radius, Math.min(stage.width - radius, finger.x + (fitsAbove ? 0 : aside)));
    const y = Math.max(finger.y - LIFT, radius - stage.top);
    setBox(this.element, squareAround(x, y, DIAMETER));
    this.svg.setAttribute(
      'viewBox',
      viewBoxOf(squareAround(drawn.x, drawn.y, CELLS_ACROSS * CELL)),
    );
  }
}
