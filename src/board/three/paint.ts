import { CanvasTexture, SRGBColorSpace } from 'three';
import { BASELINE, FONT, type Box, type Shape } from '../svg/shapes.js';

function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Kept off the graphics card, since each canvas is painted once and then read.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot paint on a canvas.');
  return context;
}

function paint(context: CanvasRenderingContext2D, shape: Shape): void {
  context.globalAlpha = shape.opacity ?? 1;
  if (shape.fill) context.fillStyle = shape.fill;
  if ('text' in shape) {
    context.font = `600 ${shape.size}px ${FONT}`;
    context.fillText(shape.text, shape.x, shape.y + shape.size * BASELINE);
    return;
  }
  const outline = new Path2D(shape.d);
  if (shape.fill) context.fill(outline);
  if (!shape.stroke) return;
  context.strokeStyle = shape.stroke;
  context.lineWidth = shape.width ?? 1;
  context.lineCap = shape.ruled ? 'square' : 'round';
  context.setLineDash([...(shape.dash ?? [])]);
  context.stroke(outline);
}

/** The part `box` of a drawing, with at most `pixels` along its longer side. */
export function textureOf(shapes: readonly Shape[], box: Box, pixels: number): CanvasTexture {
  const density = pixels / Math.max(box.width, box.height);
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side * density));
  const context = contextOf(width, height);
  context.scale(width / box.width, height / box.height);
  context.translate(-box.left, -box.top);
  context.lineJoin = 'round';
  context.textAlign = 'center';
  for (const shape of shapes) paint(context, shape);
  const texture = new CanvasTexture(context.canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  return texture;
}

/** Any CSS colour in a form that three.js reads, or `fallback` if it is no colour. */
export function plainColor(color: string, fallback: string): string {
  const context = contextOf(1, 1);
  context.fillStyle = fallback;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return `rgb(${context.getImageData(0, 0, 1, 1).data.slice(0, 3).join()})`;
}
