import type { TemplateResult } from 'lit';
import { colorOfSeat, isAwaited, phaseOf } from '../../match/match.js';
import { seatHere, type Session } from '../../play/session.js';
import { recordButtons, recordOfMatch } from '../screens/after-game.js';
import { friendWords } from './words/words.js';

export const FRIEND_ICONS = {
  greet: 'M4 5h16v11h-8l-4.5 4v-4H4zM9 10q3 3 6 0',
};

/** Whose turn it is, before the usual title, for a tab that is out of sight. */
export function tabTitle({ match, players }: Session, usual: string): string {
  const seat = seatHere(players);
  if (seat === undefined) return usual;
  const { turns } = friendWords();
  const phase = phaseOf(match);
  if (phase === 'finished') return `${turns.over} · ${usual}`;
  return `${isAwaited(match, seat) ? turns.yours : turns.theirs} · ${usual}`;
}

async function review({ match, players }: Session, startedAt: number): Promise<void> {
  const { openRecord } = await import('../review/library/opening.js');
  const seat = seatHere(players);
  const player = seat === undefined ? undefined : colorOfSeat(match, seat);
  await openRecord(await recordOfMatch(match, players, startedAt), { player });
}

export function afterGameButtons(session: Session, startedAt: number): TemplateResult {
  return recordButtons(session, startedAt, () => void review(session, startedAt));
}

export function openDialog(screen: HTMLElement): void {
  screen.querySelector('dialog')?.showModal();
}
