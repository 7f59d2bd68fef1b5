export type ClockSettings =
  /** Each move adds `incrementMs`. */
  | { readonly kind: 'fischer'; readonly mainMs: number; readonly incrementMs: number }
  /** After the main time, a move must take less than a period, or that period is used up. */
  | {
      readonly kind: 'byoyomi';
      readonly mainMs: number;
      readonly periodMs: number;
      readonly periods: number;
    };

/** What one player has left. */
export interface Clock {
  readonly mainMs: number;
  readonly periods: number;
  /** Of the current period. */
  readonly periodMs: number;
}

export function freshClock(settings: ClockSettings): Clock {
  const { mainMs } = settings;
  if (settings.kind === 'fischer') return { mainMs, periods: 0, periodMs: 0 };
  return { mainMs, periods: settings.periods, periodMs: settings.periodMs };
}

function fullPeriodMs(settings: ClockSettings): number {
  return settings.kind === 'byoyomi' ? settings.periodMs : 0;
}

/** How long the player can think before losing on time. */
export function totalMs(settings: ClockSettings, { mainMs, periods, periodMs }: Clock): number {
  return mainMs + periodMs + Math.max(0, periods - 1) * fullPeriodMs(settings);
}

export function afterThinking(settings: ClockSettings, clock: Clock, elapsedMs: number): Clock {
  if (elapsedMs <= clock.mainMs) return { ...clock, mainMs: clock.mainMs - elapsedMs };
  const leftMs = totalMs(settings, clock) - elapsedMs;
  if (leftMs <= 0) return { mainMs: 0, periods: 0, periodMs: 0 };
  const periods = Math.ceil(leftMs / fullPeriodMs(settings));
  return { mainMs: 0, periods, periodMs: leftMs - (periods - 1) * fullPeriodMs(settings) };
}

export function afterMove(settings: ClockSettings, clock: Clock): Clock {
  if (settings.kind === 'fischer') return { ...clock, mainMs: clock.mainMs + settings.incrementMs };
  return { ...clock, periodMs: settings.periodMs };
}
