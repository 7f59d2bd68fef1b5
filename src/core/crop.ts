import { badOption } from './errors.js';
import type { Crop, Place, Scene, Surface } from './scene.js';

/** Lines of empty board shown round the pieces. */
const MARGIN = 2;

export const CROP_CORNERS = /^([A-Z]+)(\d+)[-:]([A-Z]+)(\d+)$/i;

/** The part of the board that holds the pieces and marks, with a margin. None for an empty board. */
export function cropRound({ surface, pieces, marks }: Scene): Crop | undefined {
  const places: Omit<Place, 'z'>[] = [
    ...pieces.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width - 1, y: y + height - 1 },
    ]),
    ...marks.flatMap((mark) => [mark, mark.to ?? mark]),
  ];
  if (places.length === 0) return undefined;
  // A crop that stops just short of an edge would hide what matters most about it.
  const extent = (all: number[], last: number): number[] => {
    const [least, most] = [Math.min(...all), Math.max(...all)];
    return [
      least > 2 * MARGIN ? least - MARGIN : 0,
      most < last - 2 * MARGIN ? most + MARGIN : last,
    ];
  };
  const [left, right] = extent(
    places.map(({ x }) => x),
    surface.columns.length - 1,
  );
  const [bottom, top] = extent(
    places.map(({ y }) => y),
    surface.rows.length - 1,
  );
  return { left, bottom, right, top };
}

/** Reads `auto`, or two opposite corners such as `A1-G7`. */
export function parseCrop(text: unknown, { columns, rows }: Surface): Crop | 'auto' {
  const upper = typeof text === 'string' ? text.toUpperCase() : '';
  if (upper === 'AUTO') return 'auto';
  const [, ...names] = CROP_CORNERS.exec(upper) ?? [];
  const between = (all: readonly string[], first: number): number[] =>
    [all.indexOf(names[first]), all.indexOf(names[first + 2])].sort((a, b) => a - b);
  const [[left, right], [bottom, top]] = [between(columns, 0), between(rows, 1)];
  if (left >= 0 && bottom >= 0) return { left, bottom, right, top };
  const whole = `A1-${columns.at(-1)}${rows.length}`;
  throw badOption('crop', text, `auto, or two points of the board, as ${whole}`);
}

/** Under `auto`, a crop that the scene has already, from a record's `VW`, stays. */
export function withCrop(scene: Scene, crop: Crop | 'auto' | undefined): Scene {
  if (!crop) return scene;
  return { ...scene, crop: crop === 'auto' ? (scene.crop ?? cropRound(scene)) : crop };
}
