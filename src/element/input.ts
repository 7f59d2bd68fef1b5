import type { BoardListener, BoardPointerEvent, BoardView, Pointed } from '../board/view.js';
import { placeName } from '../core/places.js';
import { covers, samePlace, type Piece, type Place } from '../core/scene.js';
import { blockMoveAt, pilesOfMover, sidesOfBlock } from './blocks.js';
import { ghostOf } from './focus.js';
import type { Table } from './table.js';

/** How the place was chosen. Only a finger needs a second step, and only a pointer centres a block. */
type Means = 'mouse' | 'finger' | 'cursor';

interface Target {
  readonly move: string;
  readonly piece: Piece;
}

/** Turns what the board reports into ghosts and moves. */
export class Input implements BoardListener {
  private last: { readonly at: Pointed; readonly means: Means } | null = null;
  /** Where a press began, and what was there. */
  private press: { readonly place: Place; readonly on: 'piece' | 'ghost' | 'board' } | null = null;

  constructor(
    private readonly table: Table,
    private readonly board: () => BoardView | undefined,
  ) {}

  onPointer({ phase, pointerType, at }: BoardPointerEvent): void {
    const means = pointerType === 'mouse' ? 'mouse' : 'finger';
    if (this.table.host.pick) return void (phase === 'up' && at && this.table.host.pick(at.place));
    if (phase === 'hover' && at && !this.table.aim?.waiting) this.preview(at, 'mouse');
    else if (phase === 'down' && at) this.onDown(at, means);
    else if (phase === 'drag' && at) this.onDrag(at, means);
    else if (phase === 'up' && at) this.onUp(at, means);
    else if (!this.table.aim?.waiting) this.dropGhost();
    if (phase === 'up' || phase === 'cancel') this.press = null;
  }

  onCursor(place: Place): void {
    if (!this.table.host.pick) this.preview({ ...place, place }, 'cursor');
  }

  onActivate(place: Place): void {
    const at = { ...place, place };
    if (this.table.host.pick) this.table.host.pick(place);
    else if (this.touchesPiece(place)) this.table.touchPiece(place, true);
    else this.playAt(at, 'cursor');
  }

  onViewChange(shownView: '2d' | '3d'): void {
    this.table.set({ shownView, lift: 0 });
  }

  onSecondary(): void {
    this.turnBlock();
  }

  onKey(key: string): boolean {
    const { table } = this;
    if (table.host.onKey?.(key)) return true;
    const piles = table.canMove ? pilesOfMover(table) : [];
    const cursor = this.board()?.cursor;
    if (cursor && (!this.last || this.last.means === 'cursor' || !table.aim)) {
      this.last = { at: { ...cursor, place: cursor }, means: 'cursor' };
    }
    const pile = piles.findIndex(({ squares }) => String(squares) === key);
    if (pile >= 0) this.pickPile(pile, true);
    else if (key.toLowerCase() === 'r' && table.held) this.turnBlock();
    else if (key === '?') table.set({ focus: { text: table.words.notes.keys } });
    else if (key === 'Escape' && (table.aim || table.focus || table.held || table.question)) {
      table.cancel();
    } else return false;
    return true;
  }

  /** Picks a pile of the mover's case, or turns its block if it is in hand already. */
  pickPile(index: number, showGhost = false): void {
    const { table } = this;
    const { squares, count, placements } = pilesOfMover(table)[index];
    const { notes } = table.words;
    if (count === 0)
      return table.set({ focus: { text: notes.noneLeft(squares), reason: 'no-block' } });
    if (table.held?.pile === index) return this.turnBlock();
    if (Math.max(...pilesOfMover(table)[index].shape) > table.reading.scene.surface.rows.length) {
      return table.set({ focus: { text: notes.fitsNowhere(squares) } });
    }
    this.hold(index, false, showGhost);
    if (placements.length === 0) table.set({ focus: { text: notes.fitsNowhere(squares) } });
  }

  turnBlock(): void {
    const { held } = this.table;
    if (held) this.hold(held.pile, !held.turned, this.last?.means === 'cursor');
  }

  /** Follows a block that is dragged out of the case. Letting go never plays it. */
  carryTo(clientX: number, clientY: number): void {
    const at = this.board()?.placeAt(clientX, clientY);
    if (at) this.aim(at, 'finger');
  }

  place(): void {
    const { aim } = this.table;
    if (aim) this.table.attempt(aim.move, aim.ghost);
  }

  private hold(pile: number, turned: boolean, showGhost: boolean): void {
    const { table, last } = this;
    const hadGhost = table.aim !== null;
    table.set({ held: { pile, turned }, aim: null, focus: null });
    if (last && (hadGhost || showGhost)) this.aim(last.at, last.means);
    const sides = sidesOfBlock(pilesOfMover(table)[pile].shape, turned);
    const { words, focus } = table;
    const text = words.sentences([words.notes.holding(...sides), focus?.text ?? '']);
    table.set({ focus: { ...focus, text } });
  }

  private onDown(at: Pointed, means: Means): void {
    const { aim } = this.table;
    const { place } = at;
    const onGhost = aim?.waiting && covers(aim.ghost, place) ? 'ghost' : 'board';
    this.press = { place, on: this.touchesPiece(place) ? 'piece' : onGhost };
    if (this.press.on === 'board') this.aim(at, means);
  }

  private onDrag(at: Pointed, means: Means): void {
    const { press, table } = this;
    if (!press || (press.on !== 'board' && samePlace(press.place, at.place))) return;
    const dragged = press.on === 'piece' && table.reading.pieceAt(press.place);
    if (dragged && this.playsBlocks) {
      this.press = null;
      this.board()?.wobble(dragged.name);
      table.set({ aim: null, focus: { text: table.words.notes.stayPut } });
    } else {
      this.press = { ...press, on: 'board' };
      this.aim(at, means);
    }
  }

  private onUp(at: Pointed, means: Means): void {
    const { press, table } = this;
    if (!press) return;
    // Stones are small, so a tap on one may be a slip; a tap on a block or a ball is a look.
    if (press.on === 'piece')
      return table.touchPiece(press.place, table.reading.scene.surface.kind === 'lines');
    if (means === 'mouse' && press.on === 'ghost') return this.place();
    // On touch a block always waits for Place.
    const waits = this.playsBlocks || (table.host.preferences.confirmMoves && press.on !== 'ghost');
    if (means === 'mouse' || !waits || !table.canMove) this.playAt(at, means);
    else if (table.focus?.reason) table.host.onRefusal?.(table.focus.reason);
  }

  private get playsBlocks(): boolean {
    return this.table.reading.scene.surface.kind === 'squares';
  }

  /** A block in hand passes over pieces; anything else stops at them. */
  private touchesPiece(place: Place): boolean {
    return !this.table.held && this.table.reading.pieceAt(place) !== undefined;
  }

  private targetAt(at: Pointed, means: Means): Target | null {
    const { reading } = this.table;
    const point = placeName(reading.scene.surface, at.place);
    const anchor = means === 'cursor' ? 'corner' : 'centre';
    const move = (this.playsBlocks && blockMoveAt(this.table, at, anchor)) || point;
    const piece = ghostOf(reading, move);
    return piece && { move, piece: { ...piece, z: Math.max(piece.z, at.place.z) } };
  }

  /** Shows a ghost wherever a move is worth considering, without fuss where it plainly is not. */
  private preview(at: Pointed, means: Means): void {
    const { reading, game } = this.table;
    const reason = game.whyIllegal(placeName(reading.scene.surface, at.place));
    if (this.touchesPiece(at.place) || reason === 'unsupported') this.dropGhost();
    else this.aim(at, means);
  }

  private aim(at: Pointed, means: Means): void {
    const { table } = this;
    const target = table.canMove && !table.question ? this.targetAt(at, means) : null;
    if (!target) return;
    this.last = { at, means };
    const waiting = means === 'finger';
    const isSame = table.aim?.move === target.move && table.aim.waiting === waiting;
    if (isSame && table.aim?.ghost.z === target.piece.z) return;
    table.aimAt(target.move, target.piece, { waiting, crosshair: waiting && !this.playsBlocks });
  }

  private playAt(at: Pointed, means: Means): void {
    const { table } = this;
    if (table.seatsHere.length === 0 || table.phase === 'counting') return table.cancel();
    const target = this.targetAt(at, means);
    if (target) table.attempt(target.move, target.piece);
    else table.attempt(placeName(table.reading.scene.surface, at.place));
  }

  /** A refusal's sentence stays, so that the pointer can reach its "Why?". */
  private dropGhost(): void {
    const { aim, focus } = this.table;
    const kept = focus?.reason ? { text: focus.text, reason: focus.reason } : null;
    if (aim) this.table.set({ aim: null, focus: kept });
  }
}
