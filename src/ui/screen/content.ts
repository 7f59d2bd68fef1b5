import type { IllegalReason } from '../../core/errors.js';
import type { GameName } from '../../games/registry.js';
import type { InteractiveBoard } from '../position/interactive-board.js';
import type { Preferences, Shown } from '../position/shown.js';
import type { Words } from '../words/en.js';

/** A button of the bottom bar, or of its menu. */
export interface BarAction {
  readonly label: string;
  readonly icon: string;
  readonly run: () => void;
  readonly filled?: boolean;
  readonly disabled?: boolean;
  /** It may be pressed twice in quick succession. */
  readonly repeatable?: boolean;
  /** Shown only where the main pointer is a finger. */
  readonly touchOnly?: boolean;
}

/** A preference that the More menu can offer. */
export type Switch = 'view' | 'coach' | 'sound' | 'faceToFace';

/** What stands round the board. `matchFrame` makes a match's, and `plainFrame` any other. */
export interface Frame {
  /** For the styles. */
  readonly className: string;
  readonly strips: unknown;
  /** Lies over the board, which cannot be used while it is `modal`. */
  readonly overlay?: { readonly view: unknown; readonly modal: boolean };
  /** The panel from top to bottom: the default of its slot, the live region's two ends, the rest. */
  readonly panel?: unknown;
  readonly status: unknown;
  readonly warning?: string;
  readonly tools?: unknown;
  readonly moveList?: unknown;
  readonly actions: readonly BarAction[];
  /** Changes when the buttons give way to others, maybe while a finger is on its way to one. */
  readonly barPurpose?: string;
  /** The default of the `actions` slot. Without it the slot is not shown. */
  readonly slottedActions?: unknown;
  /** Those that make sense here, and the menu's last items. */
  readonly switches: readonly Switch[];
  readonly menu?: readonly BarAction[];
}

export interface Content {
  /** Whose positions these are. For a new one the cursor, the camera and the log start afresh. */
  readonly subject: object;
  readonly shown: Shown;
  frame(board: InteractiveBoard): Frame;
  /** What has just happened, for a screen reader where there is no frame to say it. */
  announce?(): string;
  /** For what the frame holds. */
  readonly styles?: string;
}

/** What the element or the app decides for all of its boards. */
export interface Settings {
  readonly words: Words;
  readonly preferences: Preferences;
  /** The preferences that may be changed from the board. */
  readonly switches: readonly Switch[];
  setPreferences(change: Partial<Preferences>): void;
  /** With these the screen fills its box and never scrolls; without, it is as tall as it needs. */
  readonly pageStyles?: string;
  /** The board alone, without its frame. */
  readonly isBare?: boolean;
  /** The browser may skip its layout and paint while it is out of sight. */
  readonly isOneOfMany?: boolean;
  /** Where "Why?" leads after a refused move. */
  whyLink?(game: GameName, reason: IllegalReason): string;
}
