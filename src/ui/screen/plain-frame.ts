import { html } from 'lit-html';
import type { Color } from '../../core/color.js';
import { pilesOf } from '../../games/piles.js';
import type { InteractiveBoard } from '../position/interactive-board.js';
import type { Frame } from './content.js';
import { blockActions, placeAction } from './move-actions.js';
import { stripsView } from './strips.js';

export interface PlainParts extends Partial<Pick<Frame, 'panel' | 'overlay' | 'switches'>> {
  /** Whose strip is under the board. */
  readonly near: Color;
  /** By default only where the strips hold the cases that blocks are picked from. */
  readonly showsStrips?: boolean;
  /** The players' names, for the strips. */
  readonly names?: Partial<Record<Color, string>>;
  /** For a screen reader alone. */
  readonly announcement?: string;
  /** The default of the `actions` slot, which gives way to the buttons of a move. */
  readonly actions?: unknown;
  /** The slot stays beside a single such button. */
  readonly keepsActions?: boolean;
}

/** For a position that is not a match's: only what a move needs, and slots for the rest. */
export function plainFrame(board: InteractiveBoard, parts: PlainParts): Frame {
  const { state } = board;
  const { view, isOver } = state;
  const { near, announcement, overlay, showsStrips = pilesOf(view, near).length > 0 } = parts;
  const placing = state.interaction.aim?.waiting ? [placeAction(board)] : [];
  const actions = state.canMove ? (blockActions(board) ?? placing) : [];
  const hasRoom = actions.length <= (parts.keepsActions ? 1 : 0);
  const playerOf = (color: Color) => ({
    name: parts.names?.[color],
    toMove: !isOver && !overlay?.modal && view.turn === color,
    hasWon: isOver && state.shown.dead === undefined && view.position.winner() === color,
    isUndecided: overlay?.modal,
  });
  return {
    className: 'bare',
    strips: showsStrips ? stripsView(board, near, playerOf) : null,
    overlay,
    panel: parts.panel,
    status: html`<p class="unseen">${announcement}</p>`,
    actions,
    slottedActions: hasRoom ? (parts.actions ?? null) : undefined,
    switches: parts.switches ?? ['view', 'sound'],
  };
}
