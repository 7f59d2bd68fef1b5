import { sideOf, type Color } from '../../core/color.js';
import { GoPosition } from '../../games/go/position.js';
import type { FilledOptions } from '../../games/registry.js';
import type { Cursor, Stop } from '../../records/edit/cursor.js';
import { RecordError } from '../../records/errors.js';
import { transcriptAt } from '../../records/transcript.js';
import type { Shown } from '../position/shown.js';

/** A place in a record, ready to be shown. */
export interface RecordPosition extends Pick<Shown, 'position' | 'moveNumber' | 'dead'> {
  /** `undefined` for a board that can be shown but not played on, such as 30×30. */
  readonly options: FilledOptions | undefined;
  /** Who moves first in the record. */
  readonly firstTurn: Color;
}

const known = new WeakMap<Stop, { readonly turn?: Color; readonly found: RecordPosition }>();

function optionsAt({ record, path }: Cursor): FilledOptions | undefined {
  try {
    return transcriptAt(record, path).options;
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
}

/** The same object until the cursor moves. With `turn`, that colour is to move whatever the record says. */
export function recordPosition(cursor: Cursor, turn?: Color): RecordPosition {
  const { stop, node } = cursor;
  const before = known.get(stop);
  if (before && before.turn === turn) return before.found;
  const position = stop.position.clone();
  if (turn) position.turn = sideOf(turn);
  const isCounted = node.properties.DEAD !== undefined;
  // Two passes alone do not tell which stones are dead, so there is no count to show.
  if (position instanceof GoPosition && position.isOver() && !isCounted) position.passes = 0;
  const dead = stop.scene.pieces.filter((piece) => piece.dead).map(({ name }) => name);
  const options = optionsAt(cursor);
  const firstTurn = options?.setup.turn ?? 'black';
  const found = {
    position,
    moveNumber: stop.number,
    dead: isCounted ? dead : undefined,
    options,
    firstTurn,
  };
  known.set(stop, { turn, found });
  return found;
}
