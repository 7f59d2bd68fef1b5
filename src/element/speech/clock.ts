import type { Clock } from '../../match/clock.js';

/** Of the main time, and then of the current period. */
export function secondsShown({ mainMs, periodMs }: Clock): number {
  return Math.ceil((mainMs > 0 ? mainMs : periodMs) / 1000);
}

export function clockText(clock: Clock): string {
  const seconds = secondsShown(clock);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Whether the time shown is all that stands between the player and a loss or a lost period. */
export function isLastStretch({ mainMs, periods }: Clock): boolean {
  return mainMs === 0 || periods === 0;
}
