import { withSeat, type Match, type Seat } from '../../../match/match.js';
import { reduce } from '../../../match/reduce.js';
import {
  changesPosition,
  isRecordOf,
  type GameEvent,
  type OnlineAction,
} from '../../../protocol/online-match.js';

/** An action that the server has yet to confirm. */
export interface Pending {
  readonly action: OnlineAction;
  readonly at: number;
}

/** Oldest first. It always follows on from the last event received. */
export type Outbox = readonly Pending[];

/** What a player means whatever has happened meanwhile. */
const LASTING = ['resign', 'greet', 'rematch'];

function confirms(event: GameEvent, seat: Seat, action: OnlineAction): boolean {
  // A first hand comes back hidden, even to its owner.
  if (action.type === 'janken') return event.type === 'janken' && event.seat === seat;
  return isRecordOf(event, seat, action);
}

/** What is still to be sent once `event` has come: not what it confirms, nor what it overtakes. */
export function afterEvent(outbox: Outbox, seat: Seat, event: GameEvent): Outbox {
  if (outbox.length > 0 && confirms(event, seat, outbox[0].action)) return outbox.slice(1);
  return changesPosition(event)
    ? outbox.filter(({ action }) => LASTING.includes(action.type))
    : outbox;
}

/** The match as it will be if the server agrees. Throws as `reduce` does. */
export function predict(match: Match, seat: Seat, { action, at }: Pending): Match {
  if (action.type === 'greet' || action.type === 'rematch') return match;
  const next = reduce(match, { ...action, seat, at });
  // Only the server knows the other hand, and only it may say that the game is over.
  if (action.type === 'resign') return match;
  if (action.type === 'janken')
    return { ...match, hands: withSeat(match.hands, seat, action.hand) };
  return action.type === 'accept' ? { ...match, accepted: next.accepted } : next;
}

export function predictAll(confirmed: Match, seat: Seat, outbox: Outbox): Match {
  try {
    return outbox.reduce((match, pending) => predict(match, seat, pending), confirmed);
  } catch {
    // The server is about to refuse it too.
    return confirmed;
  }
}
