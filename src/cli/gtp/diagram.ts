import type { Position } from '../../core/position.js';
import { covers, levelCount, placeRows, type Place } from '../../core/scene.js';
import { kindOf } from '../../games/registry.js';

const SIGNS = { black: 'X', white: 'O' };

/** The board as text, with no empty line. Margo gets one for each level in use. */
export function textDiagram(position: Position): string {
  const kind = kindOf(position);
  const surface = kind.surface(position);
  const pieces = kind.pieces(position);
  const signAt = (place: Place): string => {
    const piece = pieces.find((candidate) => covers(candidate, place));
    return piece ? SIGNS[piece.color] : '.';
  };
  const drawRow = (row: Place[]): string => {
    const cells = surface.columns.map(() => ' ');
    for (const place of row) cells[place.x] = signAt(place);
    return `${surface.rows[row[0].y].padStart(2)} ${cells.join(' ')}`.trimEnd();
  };
  const top = Math.max(0, ...pieces.map(({ z }) => z));
  const levels = Array.from({ length: top + 1 }, (_, z) => [
    ...(levelCount(surface) > 1 ? [`Level ${z}`] : []),
    `   ${surface.columns.join(' ')}`,
    ...placeRows(surface, z).map(drawRow),
  ]);
  return levels.flat().join('\n');
}
