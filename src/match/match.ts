import type { Color } from '../core/color.js';
import type { Result } from '../core/position.js';
import type { Phase } from '../games/game.js';
import { createGame, type FilledOptions, type Game } from '../games/registry.js';
import { afterThinking, freshClock, totalMs, type Clock, type ClockSettings } from './clock.js';

export const HANDS = ['rock', 'paper', 'scissors'] as const;

export type Hand = (typeof HANDS)[number];

export function beats(hand: Hand, other: Hand): boolean {
  return HANDS.indexOf(hand) === (HANDS.indexOf(other) + 1) % HANDS.length;
}

/** A player, whatever their colour: janken and the swap decide that later. */
export type Seat = 0 | 1;

export const SEATS: readonly Seat[] = [0, 1];

export type BySeat<T> = readonly [T, T];

export interface MatchSettings {
  readonly options: FilledOptions;
  readonly blackSeat: Seat | 'janken';
  readonly clock: ClockSettings | null;
  /** After the first move, the second player may take over the first player's colour. */
  readonly swap: boolean;
  /** No takebacks. */
  readonly strict: boolean;
}

export interface Forfeit {
  readonly winner: Color;
  readonly reason: 'resignation' | 'time' | 'foul';
}

export type MatchResult = Result | Forfeit;

/** A game between two players. Never changed: `reduce` gives the next one. */
export interface Match {
  readonly settings: MatchSettings;
  readonly game: Game;
  /** `null` until janken is decided. */
  readonly blackSeat: Seat | null;
  /** This round's hands, secret until both are in, and those of the last complete round. */
  readonly hands: BySeat<Hand | null>;
  readonly shownHands: BySeat<Hand> | null;
  readonly swapped: boolean;
  /** As they stood at `clockSince`. */
  readonly clocks: BySeat<Clock> | null;
  readonly clockSince: number;
  readonly takebackAskedBy: Seat | null;
  /** During the count: the stones marked dead, or `null` before anyone has proposed any. */
  readonly dead: readonly string[] | null;
  readonly accepted: BySeat<boolean>;
  readonly forfeit: Forfeit | null;
}

export function startMatch(settings: MatchSettings, game = createGame(settings.options)): Match {
  const { blackSeat, clock } = settings;
  return {
    settings,
    game,
    blackSeat: blackSeat === 'janken' ? null : blackSeat,
    hands: [null, null],
    shownHands: null,
    swapped: false,
    clocks: clock && [freshClock(clock), freshClock(clock)],
    clockSince: 0,
    takebackAskedBy: null,
    dead: game.phase === 'finished' ? (game.toJSON().dead ?? null) : null,
    accepted: [false, false],
    forfeit: null,
  };
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function withSeat<T>(pair: BySeat<T>, seat: Seat, value: T): BySeat<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

/** Until janken is decided, seat 0 stands in as Black. */
export function seatOf({ blackSeat }: Match, color: Color): Seat {
  return color === 'black' ? (blackSeat ?? 0) : otherSeat(blackSeat ?? 0);
}

export function colorOfSeat(match: Match, seat: Seat): Color {
  return seatOf(match, 'black') === seat ? 'black' : 'white';
}

export function seatToMove(match: Match): Seat {
  return seatOf(match, match.game.turn);
}

export function phaseOf(match: Match): Phase | 'janken' {
  if (match.forfeit) return 'finished';
  return match.blackSeat === null ? 'janken' : match.game.phase;
}

export function resultOf(match: Match): MatchResult | null {
  return match.forfeit ?? match.game.result;
}

/** Whether the game cannot go on until `seat` does something. */
export function isAwaited(match: Match, seat: Seat): boolean {
  const asker = match.takebackAskedBy;
  return {
    janken: match.hands[seat] === null,
    playing: seatToMove(match) === seat || (asker !== null && asker !== seat),
    counting: !match.accepted[seat],
    finished: false,
  }[phaseOf(match)];
}

export function canSwap(match: Match): boolean {
  const { settings, swapped, game } = match;
  return settings.swap && !swapped && game.moves.length === 1 && phaseOf(match) === 'playing';
}

/** Whether `seat` has moved or swapped, and so has something to take back. */
export function hasActed(match: Match, seat: Seat): boolean {
  const plies = match.game.moves.length;
  return plies > 1 || match.swapped || (plies === 1 && seatToMove(match) !== seat);
}

/** Clocks start with the first move, so nobody loses while waiting for the other to arrive. */
function clockIsRunning(match: Match): boolean {
  return match.clocks !== null && phaseOf(match) === 'playing' && match.game.moves.length > 0;
}

export function clocksAt(match: Match, now: number): BySeat<Clock> | null {
  const { clocks, clockSince, settings } = match;
  if (!clocks || !settings.clock || !clockIsRunning(match)) return clocks;
  const seat = seatToMove(match);
  const elapsedMs = Math.max(0, now - clockSince);
  return withSeat(clocks, seat, afterThinking(settings.clock, clocks[seat], elapsedMs));
}

/** When the player to move loses on time, or `null` while no clock runs. */
export function deadlineOf(match: Match): number | null {
  const { clocks, clockSince, settings } = match;
  if (!clocks || !settings.clock || !clockIsRunning(match)) return null;
  return clockSince + totalMs(settings.clock, clocks[seatToMove(match)]);
}
