import type { InteractiveBoard } from '../position/interactive-board.js';
import { answerAboutPosition, readTyped, type Typed } from './questions.js';

/** The sums of Go's count, and marking a group as a tap would. `null` outside the count. */
function answerAboutCount(
  { state, presenter }: InteractiveBoard,
  { command, argument }: Typed,
): string | null {
  const { tap } = state.shown;
  if (command === 'score' || (command === 'dead' && !argument)) {
    return presenter.speakCount?.(state) || null;
  }
  if (command !== 'dead' || tap.kind !== 'look' || !tap.onPiece) return null;
  const [stone] = state.view.piecesAtName(argument);
  if (!stone) return state.words.talk.noPiece(argument);
  tap.onPiece(stone.place);
  return '';
}

/** A block may be typed from any corner to the opposite one. */
function inNotation(move: string): string {
  const corners = /^([a-z])(\d+)-([a-z])(\d+)$/.exec(move);
  if (!corners) return move;
  const columns = [corners[1], corners[3]].sort();
  const rows = [Number(corners[2]), Number(corners[4])].sort((a, b) => a - b);
  return [...new Set([columns[0] + rows[0], columns[1] + rows[1]])].join('-');
}

/** Plays a typed move or answers a typed question. Returns what belongs in the log. */
export function respond(board: InteractiveBoard, text: string): string {
  const { words, view, shown } = board.state;
  const typed = readTyped(words, view, text);
  const answer =
    shown.answer?.(typed) ??
    answerAboutCount(board, typed) ??
    answerAboutPosition(words, view, typed, board.scene);
  if (answer !== null) return answer;
  const move = inNotation(typed.command + typed.argument.toLowerCase());
  const piece = view.pieceFor(move);
  if (piece && shown.tap.kind === 'pick') shown.tap.onPick({ x: piece.x, y: piece.y, z: piece.z });
  else board.attempts.play(move);
  return '';
}
