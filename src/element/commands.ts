import { isGame } from '../games/registry.js';
import { hasActed, otherSeat, seatToMove, type Seat } from '../match/match.js';
import { marksAt } from './focus.js';
import type { Table } from './table.js';

/** With two people on one device, an undo is that of whoever moved last. */
export function undoSeat({ soleSeat, match }: Table): Seat {
  return soleSeat ?? otherSeat(seatToMove(match));
}

export function canUndo(table: Table): boolean {
  return hasActed(table.match, undoSeat(table)) && table.match.takebackAskedBy === null;
}

export function undo(table: Table): void {
  if (table.match.settings.strict) table.set({ question: 'doOver' });
  else table.session.act(undoSeat(table), { type: 'takeback' });
}

export function resign(table: Table): void {
  table.session.act(table.soleSeat ?? seatToMove(table.match), { type: 'resign' });
}

/** Passes, but has the coach ask first while one of Go's borders is still open. */
export async function pass(table: Table): Promise<void> {
  const { game } = table;
  if (!isGame(game, 'go') || !table.coaching || !table.canMove) return table.attempt('pass');
  const { findGaps } = await import('./open-border.js');
  const gaps = await findGaps(game, () => table.host.engineClient());
  if (table.game !== game) return;
  if (gaps.length === 0) return table.attempt('pass');
  const focus = { text: '', marks: marksAt('warning', gaps) };
  table.set({ question: 'openBorder', aim: null, focus });
}

export async function showHint(table: Table): Promise<void> {
  const { game, words } = table;
  table.set({ aim: null, focus: { text: words.notes.lookingForHint } });
  try {
    const { findHint } = await import('./hint.js');
    const hint = await findHint(await table.host.engineClient(), game, words);
    if (table.game === game) table.set({ hint, focus: null });
  } catch {
    if (table.game === game) table.set({ focus: { text: words.status.computerFailed } });
  }
}
