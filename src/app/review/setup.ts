import type { Color } from '../../core/color.js';
import { covers, type Place } from '../../core/scene.js';
import { gameSetUpAs } from '../../games/playable.js';
import { PositionView } from '../../games/position-view.js';
import type { Editor } from '../../records/edit/editor.js';
import { setPieces, setStone } from '../../records/edit/tools.js';
import { recordFromGame } from '../../records/games.js';
import { positionAt } from '../../records/replay.js';
import { transcriptAt } from '../../records/transcript.js';
import { createNode, MOVE_NAMES, type GameRecord } from '../../records/tree.js';
import { tryMove, turnedTo } from '../../review/facts/tactics.js';

export const isGo = ({ stop }: Editor): boolean => stop.position.game === 'go';

/** A record of BlockGo or Margo has its setup at the start, so only until it has a move. */
export function canSetUp(editor: Editor): boolean {
  return isGo(editor) || (editor.path.length === 1 && editor.setsUpInPlace);
}

/** What was on a point before the setup that is being edited. */
function colorBefore(editor: Editor, place: Place): Color | null {
  const { record, path, setsUpInPlace, stop } = editor;
  const earlier = [...path.slice(0, -1), createNode({})];
  const position = setsUpInPlace ? positionAt(record, earlier) : stop.position;
  return PositionView.of(position).pieceAt(place)?.color ?? null;
}

/** Puts a stone on a point or clears it. A stone of that very colour is taken off instead. */
export function putStone(editor: Editor, place: Place, color: Color | null): void {
  const { scene, position } = editor.stop;
  const now = PositionView.of(position).pieceAt(place)?.color ?? null;
  if (!now && !color) return;
  const change = { before: colorBefore(editor, place), after: now === color ? null : color };
  const properties = editor.setsUpInPlace ? editor.node.properties : {};
  editor.setUp(setStone(scene.surface, properties, place, change));
}

/** Adds a block or ball as a move by `color` would. */
export function putPiece(editor: Editor, move: string, color: Color): void {
  const effect = tryMove(turnedTo(PositionView.of(editor.stop.position), color).position, move);
  if (effect) editor.setUp(setPieces(effect.after.scene.pieces));
}

/** Throws a `RecordError` if what is left could not stand. */
export function erase(editor: Editor, place: Place): void {
  if (isGo(editor)) return putStone(editor, place, null);
  const { pieces } = editor.stop.scene;
  const left = pieces.filter((piece) => !covers(piece, place));
  if (left.length < pieces.length) editor.setUp(setPieces(left));
}

export function setTurn(editor: Editor, color: Color): void {
  editor.setUp({ PL: [MOVE_NAMES[color]] });
}

/** A new record that starts where the editor stands. */
export function recordFromHere({ record, path }: Editor): GameRecord | undefined {
  const game = gameSetUpAs(transcriptAt(record, path));
  return game && recordFromGame(game);
}
