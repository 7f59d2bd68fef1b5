import type { IllegalReason } from '../../core/errors.js';
import { placeName, type Piece, type Place } from '../../core/scene.js';
import type { BoardState } from './board-state.js';
import { highlightGroup, highlightMove, highlightRefusal } from './highlight.js';

/** Holds what the person tries against the rules: reports a legal move, and explains any other. */
export class MoveAttempts {
  constructor(
    private readonly state: BoardState,
    private readonly onRefused: (move: string, reason: IllegalReason) => void,
  ) {}

  /** Shows the ghost, with what it would do or why it would be refused. */
  aim(move: string, piece: Piece, waiting: boolean): void {
    const { state } = this;
    const { words, view, shown } = state;
    const reason = this.whyIllegal(move, piece);
    const crosshair = waiting && !state.playsBlocks;
    const aim = { move, waiting, ghost: { ...piece, refused: reason !== null, crosshair } };
    if (reason) state.set({ aim, highlight: highlightRefusal(words, view, reason, move, piece) });
    else if (shown.keepsSecrets) state.set({ aim, highlight: null });
    else state.set({ aim, highlight: highlightMove(words, view, move, shown.coach) });
  }

  play(move: string, piece = this.state.view.pieceFor(move)): void {
    const { state } = this;
    const { tap, position } = state.shown;
    const reason = this.whyIllegal(move, piece);
    const isBarred = reason === 'game-over' || reason === 'bad-notation' || state.canMove;
    if (reason && isBarred) this.refuse(move, reason, piece);
    else if (tap.kind === 'play')
      tap.onMove(position.formatMove(position.parseMove(move) as number));
    else state.note(state.words.notes.notYourTurn);
  }

  /** Plays the ghost. */
  place(): void {
    const { aim } = this.state.interaction;
    if (aim) this.play(aim.move, aim.ghost);
  }

  /** A tap on a piece: reports it, shows its group, or says that it is in the way. */
  touchPiece(place: Place, meantToPlay: boolean): void {
    const { state } = this;
    const { words, view, shown } = state;
    if (shown.tap.kind === 'look' && shown.tap.onPiece) return shown.tap.onPiece(place);
    // In a pile of balls a group cannot be seen without help.
    const mayLook = shown.coach || view.scene.surface.kind === 'holes';
    const group = mayLook ? highlightGroup(words, view, place) : null;
    if (!state.canMove || (group && !meantToPlay))
      return state.set({ aim: null, highlight: group });
    const move = placeName(view.scene.surface, place);
    const refusal = highlightRefusal(words, view, 'occupied', move, view.pieceAt(place) ?? null);
    const text = words.sentences([refusal.text, group?.text ?? '']);
    state.set({ aim: null, highlight: { ...(group ?? refusal), text } });
    this.onRefused(move, 'occupied');
  }

  private refuse(move: string, reason: IllegalReason, piece: Piece | null): void {
    const { state } = this;
    const tried = reason === 'game-over' ? null : piece;
    const ghost = tried && { ...tried, refused: true, crosshair: false };
    state.set({
      aim: ghost && { move, ghost, waiting: state.interaction.aim?.waiting ?? false },
      highlight: highlightRefusal(state.words, state.view, reason, move, tried),
    });
    this.onRefused(move, reason);
  }

  private whyIllegal(move: string, piece: Piece | null): IllegalReason | null {
    const { view, isOver } = this.state;
    const reason = view.whyIllegal(move);
    if (isOver && reason !== 'bad-notation') return 'game-over';
    // A Margo move names a column, but the cursor can be on a spot above its lowest empty one.
    const floats = piece && piece.z > (view.pieceFor(move)?.z ?? 0);
    return floats ? 'unsupported' : reason;
  }
}
