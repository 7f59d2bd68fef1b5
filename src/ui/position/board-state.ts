import type { Ghost } from '../../core/scene.js';
import type { Counting } from '../../games/go/rule-sets.js';
import { PositionView } from '../../games/position-view.js';
import type { Words } from '../words/en.js';
import type { HeldBlock } from './held-block.js';
import type { Highlight } from './highlight.js';
import type { Preferences, Shown } from './shown.js';

/** The ghost, and the move that it stands for. */
export interface Aim {
  readonly move: string;
  readonly ghost: Ghost;
  /** It stays until it is confirmed or cancelled, instead of following a mouse or the cursor. */
  readonly waiting: boolean;
}

export interface LogEntry {
  readonly typed: string;
  readonly answer: string;
}

/** What the person is in the middle of. None of it belongs to the game. */
export interface Interaction {
  readonly aim: Aim | null;
  readonly highlight: Highlight | null;
  /** Unlike the highlight, it stays while the pointer moves, until the next move. */
  readonly hint: Highlight | null;
  readonly held: HeldBlock | null;
  readonly question: keyof Words['ask'] | null;
  /** Go's count, shown the other way for comparison. */
  readonly counting: Counting | null;
  /** Margo's slider, from 0 (the whole pile) to 1 (the holes alone, or the levels far apart). */
  readonly lift: number;
  /** False while 3D loads, and if it fails. */
  readonly is3d: boolean;
  readonly menuOpen: boolean;
  /** What was typed, each with its answer. */
  readonly log: readonly LogEntry[];
}

/** All that a board is given from outside. */
export interface Given {
  readonly shown: Shown;
  readonly words: Words;
  readonly preferences: Preferences;
  /** There are no buttons beside it. */
  readonly isBare?: boolean;
}

const IDLE = { aim: null, highlight: null, hint: null, held: null, question: null };

/** The position on the screen, and what the person is doing with it. */
export class BoardState {
  private given: Given;
  private current: Interaction = {
    ...IDLE,
    counting: null,
    lift: 0,
    is3d: false,
    menuOpen: false,
    log: [],
  };

  constructor(
    given: Given,
    private readonly redraw: () => void,
  ) {
    this.given = given;
  }

  get shown(): Shown {
    return this.given.shown;
  }

  get words(): Words {
    return this.given.words;
  }

  get preferences(): Preferences {
    return this.given.preferences;
  }

  get interaction(): Interaction {
    return this.current;
  }

  get view(): PositionView {
    return PositionView.of(this.shown.position);
  }

  get isOver(): boolean {
    const { position, tap } = this.shown;
    return position.isOver() || (tap.kind === 'refuse' && tap.why === 'game-over');
  }

  get canMove(): boolean {
    return this.shown.tap.kind === 'play' && !this.isOver;
  }

  /** Whether pieces are picked from a case and laid on squares. */
  get playsBlocks(): boolean {
    return this.view.scene.surface.kind === 'squares';
  }

  /** Whether a block that a finger has aimed waits for the Place button, and not for a second tap. */
  get waitsForPlace(): boolean {
    return this.playsBlocks && !this.given.isBare;
  }

  get mustPass(): boolean {
    return this.canMove && this.playsBlocks && this.view.placements.length === 0;
  }

  /** Takes what is to be shown now, and drops whatever belonged to the position before. */
  take(given: Given): void {
    const [position, wasOver] = [this.shown.position, this.isOver];
    this.given = given;
    if (given.preferences.view === '2d') this.current = { ...this.current, is3d: false };
    if (this.shown.position === position && this.isOver === wasOver) return;
    const { is3d, lift } = this.current;
    this.current = { ...this.current, ...IDLE, counting: null, lift: is3d ? lift : 0 };
  }

  set(change: Partial<Interaction>): void {
    this.current = { ...this.current, ...change };
    this.redraw();
  }

  /** Shows a sentence that has no marks. */
  note(text: string): void {
    this.set({ highlight: { text } });
  }

  cancel(): void {
    this.set({ ...IDLE, menuOpen: false });
  }
}
