import type { IllegalReason } from '../core/errors.js';
import { placeName } from '../core/places.js';
import type { Ghost, Piece, Place, Scene } from '../core/scene.js';
import type { Phase } from '../games/game.js';
import type { Counting } from '../games/go/rule-sets.js';
import { PositionView } from '../games/position-view.js';
import { isGame, type Game } from '../games/registry.js';
import { phaseOf, seatToMove, SEATS, type Match, type Seat } from '../match/match.js';
import type { Session } from '../match/session.js';
import { settledScene, withFocus } from './compose.js';
import { Computer } from './computer.js';
import { focusOnGhost, focusOnGroup, focusOnRefusal, ghostOf, type Focus } from './focus.js';
import { presenterFor, type Presenter } from './games/presenter.js';
import type { BoardHost } from './host.js';
import type { LogEntry } from './views/talk.js';
import type { Words } from './words/en.js';
import type { GameWords } from './words/types.js';

/** The ghost, and the move that it stands for. */
export interface Aim {
  readonly move: string;
  readonly ghost: Ghost;
  /** It stays until it is confirmed or cancelled, instead of following a mouse or the cursor. */
  readonly waiting: boolean;
}

/** The block picked from the case. */
export interface HeldBlock {
  readonly pile: number;
  readonly turned: boolean;
}

type Doing =
  | 'aim'
  | 'focus'
  | 'hint'
  | 'held'
  | 'question'
  | 'counting'
  | 'lift'
  | 'shownView'
  | 'menuOpen'
  | 'log';

export interface TableListener {
  redraw(): void;
  refused(move: string, reason: IllegalReason): void;
}

/** A match as one screen shows it: whose turn it is here, and what the player is in the middle of. */
export class Table {
  aim: Aim | null = null;
  focus: Focus | null = null;
  /** Unlike the focus, it stays while the pointer moves, until the next move. */
  hint: Focus | null = null;
  held: HeldBlock | null = null;
  question: keyof Words['ask'] | null = null;
  /** Set from a takeback or a resumption until the next move. */
  turnedBack: 'tookBack' | 'resumed' | null = null;
  /** Go's count, shown the other way for comparison. */
  counting: Counting | undefined;
  /** Margo's slider, from 0 (the whole pile) to 1 (the holes alone, or the levels far apart). */
  lift = 0;
  /** 2D while 3D loads, and if it fails. */
  shownView: '2d' | '3d' = '2d';
  menuOpen = false;
  /** What was typed, each with its answer. */
  log: readonly LogEntry[] = [];
  /** Janken was played on this screen, so its outcome is news. */
  sawJanken = false;
  readonly computer: Computer;

  private settled?: { readonly key: readonly unknown[]; readonly scene: Scene };

  constructor(
    public host: BoardHost,
    public words: Words,
    readonly listener: TableListener,
  ) {
    this.computer = new Computer(() => this.host.engineClient(), listener.redraw);
  }

  get session(): Session {
    return this.host.session;
  }

  get match(): Match {
    return this.session.match;
  }

  get game(): Game {
    return this.match.game;
  }

  get phase(): Phase | 'janken' {
    return phaseOf(this.match);
  }

  get reading(): PositionView {
    return PositionView.of(this.game.position);
  }

  get presenter(): Presenter {
    return presenterFor(this.game.options.game, this.listener.redraw);
  }

  get gameWords(): GameWords {
    return this.words.games[this.game.options.game];
  }

  /** The seats that this device may act for. */
  get seatsHere(): Seat[] {
    if (this.host.readonly) return [];
    return SEATS.filter((seat) => this.session.players[seat].kind === 'here');
  }

  /** The seat of "you", where exactly one person plays on this device. */
  get soleSeat(): Seat | null {
    const { seatsHere } = this;
    return seatsHere.length === 1 ? seatsHere[0] : null;
  }

  /** Who here has still to show a hand. */
  get jankenSeat(): Seat | null {
    return this.seatsHere.find((seat) => this.match.hands[seat] === null) ?? null;
  }

  get canMove(): boolean {
    return this.phase === 'playing' && this.seatsHere.includes(seatToMove(this.match));
  }

  get mustPass(): boolean {
    return this.canMove && isGame(this.game, 'blockgo') && this.reading.placements.length === 0;
  }

  get canMarkDead(): boolean {
    const { game } = this;
    return this.seatsHere.length > 0 && isGame(game, 'go') && game.position.rules.deadStones;
  }

  /** Help from the machine is for practice, and not against a friend elsewhere. */
  get mayHelp(): boolean {
    const isRemote = this.session.players.some(({ kind }) => kind === 'remote');
    return !this.match.settings.strict && (!isRemote || Boolean(this.host.bare));
  }

  get coaching(): boolean {
    return this.mayHelp && this.host.preferences.coach;
  }

  /** The scene without the ghost and the focus. Cells are named from it. */
  get scene(): Scene {
    const { host, match, words, held, counting } = this;
    const key = [host, match, words, held, counting, this.hint, this.presenter];
    if (!this.settled?.key.every((part, index) => part === key[index])) {
      const scene = withFocus(settledScene(this), this.hint);
      this.settled = { key, scene: host.decorate?.(scene) ?? scene };
    }
    return this.settled.scene;
  }

  get drawnScene(): Scene {
    return { ...withFocus(this.scene, this.focus), ghost: this.aim?.ghost };
  }

  /** Changes what the player is in the middle of, and redraws. */
  set(change: Partial<Pick<Table, Doing>>): void {
    Object.assign(this, change);
    this.listener.redraw();
  }

  cancel(): void {
    this.set({ aim: null, focus: null, hint: null, held: null, question: null, menuOpen: false });
  }

  /** Drops whatever belonged to the position before. */
  startTurn(turnedBack: Table['turnedBack']): void {
    this.turnedBack = turnedBack;
    this.set({
      aim: null,
      focus: null,
      hint: null,
      held: null,
      question: null,
      counting: undefined,
    });
    if (this.shownView === '2d') this.lift = 0;
  }

  /** Shows the ghost, with what it would do or why it would be refused. */
  aimAt(move: string, piece: Piece, { waiting = false, crosshair = false } = {}): void {
    const { words, reading, game } = this;
    const reason = this.whyIllegal(move, piece);
    const aim = { move, waiting, ghost: { ...piece, refused: reason !== null, crosshair } };
    if (reason)
      return this.set({ aim, focus: focusOnRefusal(words, reading, reason, move, piece) });
    const parsed = game.position.parseMove(move) as number;
    const focus = this.host.noPreview ? null : focusOnGhost(words, reading, parsed, this.coaching);
    this.set({ aim, focus });
  }

  /** Plays the move, or explains why not. */
  attempt(move: string, piece = ghostOf(this.reading, move)): void {
    const reason = this.whyIllegal(move, piece);
    const isBarred = reason === 'game-over' || reason === 'bad-notation' || this.canMove;
    if (reason && isBarred) return this.refuse(move, reason, piece);
    if (this.canMove) this.session.act(seatToMove(this.match), { type: 'move', move });
    else this.set({ focus: { text: this.words.notes.notYourTurn } });
  }

  /** A tap on a piece: marks it during the count, shows its group, or says that it is in the way. */
  touchPiece(place: Place, meantToPlay: boolean): void {
    if (this.phase === 'counting' && this.canMarkDead) return this.toggleDead(place);
    const { words, reading } = this;
    const mayLook = this.coaching || this.presenter.showsGroups;
    const group = mayLook ? focusOnGroup(words, reading, place) : null;
    if (!this.canMove || (group && !meantToPlay)) return this.set({ aim: null, focus: group });
    const move = placeName(reading.scene.surface, place);
    const refusal = focusOnRefusal(
      words,
      reading,
      'occupied',
      move,
      reading.pieceAt(place) ?? null,
    );
    const focus = group ? { ...group, text: words.sentences([refusal.text, group.text]) } : refusal;
    this.set({ aim: null, focus });
    this.listener.refused(move, 'occupied');
  }

  toggleDead(place: Place): void {
    const stones = this.reading.groupAt(place)?.pieces.map(({ name }) => name) ?? [];
    const before = this.match.dead ?? [];
    const dead = before.includes(stones[0])
      ? before.filter((stone) => !stones.includes(stone))
      : [...before, ...stones];
    this.session.act(this.seatsHere[0], { type: 'mark', dead });
  }

  private refuse(move: string, reason: IllegalReason, piece: Piece | null): void {
    const shown = reason === 'game-over' ? null : piece;
    const ghost = shown && { ...shown, refused: true, crosshair: false };
    this.set({
      aim: ghost && { move, ghost, waiting: this.aim?.waiting ?? false },
      focus: focusOnRefusal(this.words, this.reading, reason, move, shown),
    });
    this.listener.refused(move, reason);
  }

  private whyIllegal(move: string, piece: Piece | null): IllegalReason | null {
    if (this.match.forfeit) return 'game-over';
    const reason = this.game.whyIllegal(move);
    // A Margo move names a column, but the cursor can be on a spot above its lowest empty one.
    const floats = piece && piece.z > (ghostOf(this.reading, move)?.z ?? 0);
    return floats && reason !== 'game-over' ? 'unsupported' : reason;
  }
}
