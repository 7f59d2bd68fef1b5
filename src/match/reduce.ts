import { otherColor } from '../core/color.js';
import { IllegalMoveError } from '../core/errors.js';
import type { Game } from '../games/registry.js';
import { MatchError, type Action } from './actions.js';
import { afterMove } from './clock.js';
import {
  beats,
  canSwap,
  clocksAt,
  colorOfSeat,
  deadlineOf,
  hasActed,
  otherSeat,
  phaseOf,
  seatOf,
  seatToMove,
  startMatch,
  withSeat,
  type Forfeit,
  type Hand,
  type Match,
  type MatchSettings,
  type Seat,
} from './match.js';

const NO_COUNT = { dead: null, accepted: [false, false] } as const;

function allow(condition: boolean, otherwise: string): void {
  if (!condition) throw new MatchError('not-allowed', otherwise);
}

function requirePhase(match: Match, action: string, ...phases: string[]): void {
  const phase = phaseOf(match);
  allow(phases.includes(phase), `Cannot ${action} in the phase "${phase}".`);
}

function requireTurn(match: Match, seat: Seat): void {
  if (phaseOf(match) === 'janken') throw new MatchError('not-your-turn', 'Janken comes first.');
  if (seat !== seatToMove(match)) throw new MatchError('not-your-turn', 'It is not your turn.');
}

function changed(game: Game, change: (copy: Game) => void): Game {
  const copy = game.clone();
  change(copy);
  return copy;
}

function showHand(match: Match, seat: Seat, hand: Hand): Match {
  requirePhase(match, 'play janken', 'janken');
  allow(match.hands[seat] === null, 'Your hand is already in.');
  const hands = withSeat(match.hands, seat, hand);
  const [first, second] = hands;
  if (first === null || second === null) return { ...match, hands };
  const winner = beats(first, second) ? 0 : 1;
  const blackSeat = first === second ? null : winner;
  return { ...match, blackSeat, hands: [null, null], shownHands: [first, second] };
}

function endTurn(match: Match, seat: Seat): Match {
  const { clocks, settings } = match;
  const next = { ...match, takebackAskedBy: null };
  if (!clocks || !settings.clock) return next;
  return { ...next, clocks: withSeat(clocks, seat, afterMove(settings.clock, clocks[seat])) };
}

function move(match: Match, seat: Seat, text: string): Match {
  if (match.forfeit) throw new IllegalMoveError(text, 'game-over', 'the game has ended');
  if (match.game.phase === 'playing') requireTurn(match, seat);
  return endTurn({ ...match, game: changed(match.game, (game) => game.play(text)) }, seat);
}

function toggleSwap(match: Match): Match {
  return { ...match, blackSeat: seatOf(match, 'white'), swapped: !match.swapped };
}

function lose(match: Match, seat: Seat, reason: Forfeit['reason']): Match {
  const winner = otherColor(colorOfSeat(match, seat));
  return { ...match, takebackAskedBy: null, forfeit: { winner, reason } };
}

/** Steps back, a swap being one step, until `seat` has to choose again. */
function takeBack(match: Match, seat: Seat): Match {
  let earlier = match;
  do {
    earlier =
      earlier.swapped && earlier.game.moves.length === 1
        ? toggleSwap(earlier)
        : { ...earlier, game: changed(earlier.game, (game) => game.undo()) };
  } while (seatToMove(earlier) !== seat);
  return earlier;
}

function answerTakeback(match: Match, seat: Seat, accept: boolean): Match {
  allow(match.takebackAskedBy === otherSeat(seat), 'Nobody has asked you for a takeback.');
  const answered = { ...match, takebackAskedBy: null };
  return accept ? takeBack(answered, otherSeat(seat)) : answered;
}

function mark(match: Match, dead: readonly string[]): Match {
  requirePhase(match, 'mark dead stones', 'counting');
  const wholeGroups = changed(match.game, (game) => game.finish({ dead })).toJSON().dead ?? [];
  if (String(wholeGroups) === String(match.dead ?? [])) return { ...match, dead: wholeGroups };
  return { ...match, ...NO_COUNT, dead: wholeGroups };
}

function acceptCount(match: Match, seat: Seat): Match {
  requirePhase(match, 'accept the count', 'counting');
  const accepted = withSeat(match.accepted, seat, true);
  if (!accepted[otherSeat(seat)]) return { ...match, accepted };
  const dead = match.dead ?? [];
  return { ...match, accepted, game: changed(match.game, (game) => game.finish({ dead })) };
}

function apply(match: Match, action: Exclude<Action, { type: 'idle' }>): Match {
  switch (action.type) {
    case 'janken':
      return showHand(match, action.seat, action.hand);
    case 'colors':
      requirePhase(match, 'choose colours', 'janken');
      return { ...match, blackSeat: action.blackSeat, hands: [null, null], shownHands: null };
    case 'move':
      return move(match, action.seat, action.move);
    case 'swap':
      allow(canSwap(match), 'Colours can be swapped only once, right after the first move.');
      requireTurn(match, action.seat);
      return endTurn(toggleSwap(match), action.seat);
    case 'resign':
      requirePhase(match, 'resign', 'playing', 'counting');
      return lose(match, action.seat, 'resignation');
    case 'takeback':
      requirePhase(match, 'take a move back', 'playing');
      allow(!match.settings.strict, 'A strict game has no takebacks.');
      allow(hasActed(match, action.seat), 'You have no move to take back.');
      return { ...match, takebackAskedBy: action.seat };
    case 'answer-takeback':
      return answerTakeback(match, action.seat, action.accept);
    case 'do-over':
      requirePhase(match, 'make a do-over', 'playing');
      allow(match.settings.strict, 'A do-over is a foul only in a strict game.');
      allow(hasActed(match, action.seat), 'You have no move to take back.');
      return lose(match, action.seat, 'foul');
    case 'mark':
      return mark(match, action.dead);
    case 'accept':
      return acceptCount(match, action.seat);
    case 'resume':
      requirePhase(match, 'resume', 'counting');
      return { ...match, ...NO_COUNT, game: changed(match.game, (game) => game.resume()) };
    case 'set-clocks':
      allow(match.clocks !== null, 'This game has no clock.');
      return { ...match, clocks: action.clocks };
    case 'timeout':
      allow(match.forfeit?.reason === 'time', 'Nobody has run out of time.');
      return match;
    default:
      throw new MatchError('not-allowed', 'The action is of an unknown type.');
  }
}

/** The match as it stands at `now`: lost on time if the deadline has passed. It needs no timer. */
export function matchAt(match: Match, now: number): Match {
  const deadline = deadlineOf(match);
  const timed = {
    ...match,
    clocks: clocksAt(match, now),
    clockSince: Math.max(now, match.clockSince),
  };
  return deadline !== null && now >= deadline ? lose(timed, seatToMove(match), 'time') : timed;
}

/** The match after `action`. Throws a `MatchError`, `IllegalMoveError` or `OptionError` to refuse it. */
export function reduce(match: Match, action: Action): Match {
  if (action.type === 'idle') return { ...match, clockSince: match.clockSince + action.ms };
  return apply(matchAt(match, action.at), action);
}

export function replayMatch(settings: MatchSettings, actions: readonly Action[]): Match {
  return actions.reduce(reduce, startMatch(settings));
}
