import { MatchError, type Action, type PlayerAction } from '../match/actions.js';
import {
  otherSeat,
  phaseOf,
  seatOf,
  startMatch,
  withSeat,
  type BySeat,
  type Hand,
  type Match,
  type MatchSettings,
  type Seat,
} from '../match/match.js';
import { reduce } from '../match/reduce.js';
import type { Greeting } from './requests.js';

/** What a player can do online. */
export type OnlineAction =
  | PlayerAction
  | { readonly type: 'rematch' }
  | { readonly type: 'greet'; readonly greeting: Greeting };

type Done<T> = T & { readonly seat: Seat; readonly at: number };

/** One entry in a game's list. Stored as it is, so a change here needs a migration. */
export type GameEvent =
  | Exclude<Action, { type: 'janken' }>
  /** The second hand of a round brings the first as `otherHand`. */
  | Done<{ readonly type: 'janken'; readonly hand?: Hand; readonly otherHand?: Hand }>
  /** The second player's brings the id of the new game as `next`. */
  | Done<{ readonly type: 'rematch'; readonly next?: string }>
  | Done<{ readonly type: 'greet'; readonly greeting: Greeting }>;

/** An online match with what goes on around it. Never changed: `advance` gives the next one. */
export interface OnlineMatch {
  readonly match: Match;
  /** How many events led here. */
  readonly version: number;
  readonly wantsRematch: BySeat<boolean>;
  readonly next: string | null;
}

/** Stands for a hand that is in but not yet shown. */
const HIDDEN_HAND: Hand = 'rock';

export function startOnlineMatch(settings: MatchSettings): OnlineMatch {
  return { match: startMatch(settings), version: 0, wantsRematch: [false, false], next: null };
}

/** The event as anyone may see it: the first hand of a round is secret. */
export function withoutSecrets(event: GameEvent): GameEvent {
  if (event.type !== 'janken' || event.otherHand) return event;
  return { type: 'janken', seat: event.seat, at: event.at };
}

function apply(online: OnlineMatch, event: GameEvent): Partial<OnlineMatch> {
  const { match, wantsRematch } = online;
  switch (event.type) {
    case 'greet':
      return {};
    case 'rematch':
      if (phaseOf(match) !== 'finished') {
        throw new MatchError('not-allowed', 'A rematch has to wait for the end of the game.');
      }
      return { wantsRematch: withSeat(wantsRematch, event.seat, true), next: event.next ?? null };
    case 'janken': {
      const { hand = HIDDEN_HAND, otherHand = null } = event;
      const hands = withSeat(match.hands, otherSeat(event.seat), otherHand);
      return { match: reduce({ ...match, hands }, { ...event, hand }) };
    }
    default:
      return { match: reduce(match, event) };
  }
}

/** The online match after `event`. Throws as `reduce` does. */
export function advance(online: OnlineMatch, event: GameEvent): OnlineMatch {
  return { ...online, ...apply(online, event), version: online.version + 1 };
}

/** Whether an action chosen before `event` was seen may no longer be what its player wants. */
export function changesPosition(event: GameEvent): boolean {
  if (event.type === 'janken') return event.otherHand !== undefined;
  if (event.type === 'answer-takeback') return event.accept;
  return !['greet', 'idle', 'takeback', 'accept', 'rematch'].includes(event.type);
}

/** Whether `event` records that `seat` did `action`. */
export function isRecordOf(event: GameEvent, seat: Seat, action: OnlineAction): boolean {
  if (!('seat' in event) || event.seat !== seat) return false;
  const recorded: Record<string, unknown> = event;
  return Object.entries(action).every(([key, value]) => String(recorded[key]) === String(value));
}

/** Colours change, unless janken decides them or a handicap belongs to one player. */
export function rematchSettings(match: Match): MatchSettings {
  const { settings } = match;
  const { options, blackSeat } = settings;
  if (blackSeat === 'janken' || ('handicap' in options && options.handicap > 0)) return settings;
  return { ...settings, blackSeat: otherSeat(seatOf(match, 'black')) };
}
