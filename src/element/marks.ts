import { badOption } from '../core/errors.js';
import { checkChoice, checkKeys, checkObject } from '../core/options.js';
import { markedPlace, middleCell, placeRows, samePlace } from '../core/scene.js';
import type { Mark, Place, Scene } from '../core/scene.js';

const SHAPES = ['circle', 'triangle', 'square', 'cross'] as const;
const MOST_MARKS = 5000;
const PLACE = /^([A-Z]{1,2})([1-5]?\d)(?:@(\d)|-([A-Z])(\d\d?))?$/;

/** A shape or a label on the board. */
export type BoardMark = {
  /** A point such as `D4`, a block such as `C3-E4`, or a ball such as `C5@0`. */
  readonly at: string;
} & (
  | { readonly shape: (typeof SHAPES)[number]; readonly label?: string }
  | { readonly shape?: undefined; readonly label: string }
);

/** `scene` has the game's own coordinates. `undefined` where its board has no such place. */
function placeOf(at: string, scene: Scene): Place | undefined {
  const { surface } = scene;
  const [, column, row, level, lastColumn = column, lastRow = row] = PLACE.exec(at) ?? [];
  const [x, lastX] = [column, lastColumn].map((name) => surface.columns.indexOf(name));
  const [y, lastY] = [row, lastRow].map((name) => surface.rows.indexOf(name));
  const [width, height] = [lastX - x + 1, lastY - y + 1];
  if (Math.min(x, y, width - 1, height - 1) < 0) return undefined;
  if (surface.kind === 'squares' && !level) return middleCell({ x, y, z: 0, width, height });
  if (width * height > 1) return undefined;
  if (!level) return markedPlace(scene, x, y);
  const places = surface.kind === 'holes' ? placeRows(surface, Number(level)).flat() : [];
  return places.find((place) => samePlace(place, { x, y, z: Number(level) }));
}

function checkMark(name: string, value: unknown, scene?: Scene): BoardMark {
  const mark = checkObject(name, value);
  checkKeys(name, mark, ['at', 'shape', 'label']);
  const { shape, label } = mark;
  const at = typeof mark.at === 'string' ? mark.at.toUpperCase() : '';
  if (!(scene ? placeOf(at, scene) : PLACE.test(at))) {
    throw badOption(`${name}.at`, mark.at, 'a point of the board');
  }
  if (shape !== undefined || label === undefined) checkChoice(`${name}.shape`, shape, SHAPES);
  if (label !== undefined && typeof label !== 'string') {
    throw badOption(`${name}.label`, label, 'text');
  }
  return Object.freeze({ ...mark, at }) as BoardMark;
}

/** A frozen copy. Without a `scene` the board is not known yet, and only the notation is checked. */
export function checkMarks(value: unknown, scene?: Scene): readonly BoardMark[] {
  if (!Array.isArray(value) || value.length > MOST_MARKS) {
    throw badOption('marks', value, `a list of up to ${MOST_MARKS} marks`);
  }
  return Object.freeze(Array.from(value, (mark, at) => checkMark(`marks[${at}]`, mark, scene)));
}

/** What to draw. A mark that was set for another board may have no place on this one. */
export function placeMarks(marks: readonly BoardMark[], scene: Scene): Mark[] {
  return marks.flatMap(({ at, shape, label }): Mark[] => {
    const place = placeOf(at, scene);
    if (!place) return [];
    return [
      ...(label ? [{ ...place, kind: 'label' as const, text: label }] : []),
      ...(shape ? [{ ...place, kind: shape }] : []),
    ];
  });
}
