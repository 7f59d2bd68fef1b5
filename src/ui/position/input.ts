import type { BoardListener, BoardPointerEvent, BoardView, Pointed } from '../../board/view.js';
import { covers, placeName, samePlace, type Piece, type Place } from '../../core/scene.js';
import { pilesOf, placementsOf } from '../../games/piles.js';
import type { BoardState } from './board-state.js';
import { blockMoveAt, sidesOfBlock } from './held-block.js';
import type { MoveAttempts } from './move-attempts.js';

/** How the place was chosen. Only a finger needs a second step, and only a pointer centres a block. */
type Means = 'mouse' | 'finger' | 'cursor';

interface Target {
  readonly move: string;
  readonly piece: Piece;
}

/** Turns what the board reports into ghosts, moves and picked places. */
export class Input implements BoardListener {
  private last: { readonly at: Pointed; readonly means: Means } | null = null;
  /** Where a press began, and what was there. */
  private press: { readonly place: Place; readonly on: 'piece' | 'ghost' | 'board' } | null = null;

  constructor(
    private readonly state: BoardState,
    private readonly attempts: MoveAttempts,
    private readonly board: () => BoardView,
  ) {}

  onPointer({ phase, pointerType, at }: BoardPointerEvent): void {
    const means = pointerType === 'mouse' ? 'mouse' : 'finger';
    const { tap } = this.state.shown;
    if (tap.kind === 'pick') return void (phase === 'up' && at && tap.onPick(at.place));
    const isWaiting = this.state.interaction.aim?.waiting;
    if (phase === 'hover' && at && !isWaiting) this.preview(at, 'mouse');
    else if (phase === 'down' && at) this.onDown(at, means);
    else if (phase === 'drag' && at) this.onDrag(at, means);
    else if (phase === 'up' && at) this.onUp(at, means);
    else if (!isWaiting) this.dropGhost();
    if (phase === 'up' || phase === 'cancel') this.press = null;
  }

  onCursor(place: Place): void {
    if (this.state.shown.tap.kind !== 'pick') this.preview({ ...place, place }, 'cursor');
  }

  onActivate(place: Place): void {
    const { tap } = this.state.shown;
    if (tap.kind === 'pick') tap.onPick(place);
    else if (this.touchesPiece(place)) this.attempts.touchPiece(place, true);
    else this.playAt({ ...place, place }, 'cursor');
  }

  onViewChange(view: '2d' | '3d'): void {
    this.state.set({ is3d: view === '3d', lift: 0 });
  }

  onSecondary(): void {
    this.turnBlock();
  }

  onKey(key: string): boolean {
    const { state } = this;
    if (state.shown.onKey?.(key)) return true;
    const { aim, highlight, held, question } = state.interaction;
    const { cursor } = this.board();
    if (!this.last || this.last.means === 'cursor' || !aim) {
      this.last = { at: { ...cursor, place: cursor }, means: 'cursor' };
    }
    const piles = state.canMove ? pilesOf(state.view, state.view.turn) : [];
    const pile = piles.findIndex(({ squares }) => String(squares) === key);
    if (pile >= 0) this.pickPile(pile, true);
    else if (key.toLowerCase() === 'r' && held) this.turnBlock();
    else if (key === '?') state.note(state.words.notes.keys);
    else if (key === 'Escape' && (aim || highlight || held || question)) state.cancel();
    else return false;
    return true;
  }

  /** Picks a pile of the mover's case, or turns its block if it is in hand already. */
  pickPile(index: number, showGhost = false): void {
    const { state } = this;
    const { view } = state;
    const { notes } = state.words;
    const pile = pilesOf(view, view.turn)[index];
    if (pile.count === 0) {
      return state.set({ highlight: { text: notes.noneLeft(pile.squares), reason: 'no-block' } });
    }
    if (state.interaction.held?.pile === index) return this.turnBlock();
    const fitsBoard = Math.max(...pile.shape) <= view.scene.surface.rows.length;
    if (fitsBoard) this.hold(index, false, showGhost);
    if (placementsOf(view, pile).length === 0) state.note(notes.fitsNowhere(pile.squares));
  }

  turnBlock(): void {
    const { held } = this.state.interaction;
    if (held) this.hold(held.pile, !held.turned, this.last?.means === 'cursor');
  }

  /** Follows a block that is dragged out of the case. Letting go never plays it. */
  carryTo(clientX: number, clientY: number): void {
    const at = this.board().placeAt(clientX, clientY);
    if (at) this.aim(at, 'finger');
  }

  private hold(pile: number, turned: boolean, showGhost: boolean): void {
    const { state, last } = this;
    const { words, view } = state;
    const hadGhost = state.interaction.aim !== null;
    state.set({ held: { pile, turned }, aim: null, highlight: null });
    if (last && (hadGhost || showGhost)) this.aim(last.at, last.means);
    const sides = sidesOfBlock(pilesOf(view, view.turn)[pile].shape, turned);
    const { highlight } = state.interaction;
    const text = words.sentences([words.notes.holding(...sides), highlight?.text ?? '']);
    state.set({ highlight: { ...highlight, text } });
  }

  private onDown(at: Pointed, means: Means): void {
    const { aim } = this.state.interaction;
    const { place } = at;
    const onGhost = aim?.waiting && covers(aim.ghost, place) ? 'ghost' : 'board';
    this.press = { place, on: this.touchesPiece(place) ? 'piece' : onGhost };
    if (this.press.on === 'board') this.aim(at, means);
  }

  private onDrag(at: Pointed, means: Means): void {
    const { press, state } = this;
    if (!press || (press.on !== 'board' && samePlace(press.place, at.place))) return;
    const dragged = press.on === 'piece' && state.view.pieceAt(press.place);
    if (dragged && state.playsBlocks) {
      this.press = null;
      this.board().wobble(dragged.name);
      state.set({ aim: null, highlight: { text: state.words.notes.stayPut } });
    } else {
      this.press = { ...press, on: 'board' };
      this.aim(at, means);
    }
  }

  private onUp(at: Pointed, means: Means): void {
    const { press, state, attempts } = this;
    if (!press) return;
    // Stones are small, so a tap on one may be a slip; a tap on a block or a ball is a look.
    if (press.on === 'piece') {
      return attempts.touchPiece(press.place, state.view.scene.surface.kind === 'lines');
    }
    if (means === 'mouse' && press.on === 'ghost') return attempts.place();
    const waits = state.waitsForPlace || (state.preferences.confirmMoves && press.on !== 'ghost');
    const { aim, highlight } = state.interaction;
    if (means === 'mouse' || !waits || !state.canMove) this.playAt(at, means);
    else if (aim && highlight?.reason) state.shown.onRefusedGhost?.(highlight.reason);
  }

  /** A block in hand passes over pieces; anything else stops at them. */
  private touchesPiece(place: Place): boolean {
    return !this.state.interaction.held && this.state.view.pieceAt(place) !== undefined;
  }

  private targetAt(at: Pointed, means: Means): Target | null {
    const { view, interaction } = this.state;
    const anchor = means === 'cursor' ? 'corner' : 'centre';
    const move =
      blockMoveAt(view, interaction.held, at, anchor) ?? placeName(view.scene.surface, at.place);
    const piece = view.pieceFor(move);
    return piece && { move, piece: { ...piece, z: Math.max(piece.z, at.place.z) } };
  }

  /** Shows a ghost wherever a move is worth considering, without fuss where it plainly is not. */
  private preview(at: Pointed, means: Means): void {
    const { view } = this.state;
    const reason = view.whyIllegal(placeName(view.scene.surface, at.place));
    if (this.touchesPiece(at.place) || reason === 'unsupported') this.dropGhost();
    else this.aim(at, means);
  }

  private aim(at: Pointed, means: Means): void {
    const { aim, question } = this.state.interaction;
    const target = this.state.canMove && !question ? this.targetAt(at, means) : null;
    if (!target) return;
    this.last = { at, means };
    const waiting = means === 'finger';
    const isSame =
      aim?.move === target.move && aim.waiting === waiting && aim.ghost.z === target.piece.z;
    if (!isSame) this.attempts.aim(target.move, target.piece, waiting);
  }

  private playAt(at: Pointed, means: Means): void {
    const { state, attempts } = this;
    if (state.shown.tap.kind === 'look') return state.cancel();
    const target = this.targetAt(at, means);
    if (target) attempts.play(target.move, target.piece);
    else attempts.play(placeName(state.view.scene.surface, at.place));
  }

  /** A refusal's sentence stays, so that the pointer can reach its "Why?". */
  private dropGhost(): void {
    const { aim, highlight } = this.state.interaction;
    const kept = highlight?.reason ? { text: highlight.text, reason: highlight.reason } : null;
    if (aim) this.state.set({ aim: null, highlight: kept });
  }
}
