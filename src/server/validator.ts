import { otherSeat, SEATS, type Seat } from '../match/match.js';
import type { ActionRequest, MoveRequest } from '../protocol/requests.js';
import { changesPosition, isRecordOf, type GameEvent } from '../protocol/online-match.js';
import type { Limits } from './limits.js';
import { Refusal } from './refusal.js';
import type { Room } from './room.js';
import { hashOf } from './secrets.js';
import type { Store } from './store/store.js';

export function seatOfToken({ stored }: Room, token: string): Seat {
  const hash = hashOf(token);
  const seat = SEATS.find((each) => stored.tokenHashes[each] === hash);
  if (seat !== undefined) return seat;
  throw new Refusal(401, 'bad-token', 'The token is not that of a player of this game.');
}

function staleVersion({ online }: Room, version: number): Refusal {
  return new Refusal(
    409,
    'stale-version',
    `The game is at version ${online.version}, not ${version}.`,
  );
}

/** As the game writes it. Text that names no move stays as it is, for the rules to refuse. */
function tidyMove({ online }: Room, text: string): string {
  const { position } = online.match.game;
  const move = position.parseMove(text);
  return typeof move === 'number' ? position.formatMove(move) : text;
}

/** Turns a player's request into an event: `null` for a repeat, a `Refusal` if it is too late. */
export class RequestValidator {
  constructor(
    private readonly store: Store,
    private readonly limits: Limits,
  ) {}

  async move(room: Room, seat: Seat, request: MoveRequest, at: number): Promise<GameEvent | null> {
    const { game, settings } = room.online.match;
    const { moves } = game;
    const { ply, version = room.online.version } = request;
    const move = tidyMove(room, request.move);
    if (moves[ply] === move && room.movers[ply] === seat) return null;
    if (ply !== moves.length) {
      throw new Refusal(409, 'stale-ply', `The next move has ply ${moves.length}, not ${ply}.`);
    }
    if ((await this.unseen(room, version)).some(changesPosition)) throw staleVersion(room, version);
    if (settings.clock && !room.joined) {
      throw new Refusal(409, 'not-joined', 'A game with a clock waits for the second player.');
    }
    const { maxMoves } = this.limits;
    if (room.spent.moves >= maxMoves) {
      throw new Refusal(409, 'too-many-moves', `A game here may have ${maxMoves} moves.`);
    }
    return { type: 'move', move, seat, at };
  }

  async action(
    room: Room,
    seat: Seat,
    request: ActionRequest,
    at: number,
  ): Promise<GameEvent | null> {
    const { version, ...action } = request;
    const { match, wantsRematch } = room.online;
    const unseen = await this.unseen(room, version);
    if (unseen.some((event) => isRecordOf(event, seat, action))) return null;
    if (action.type === 'rematch') return wantsRematch[seat] ? null : { ...action, seat, at };
    if (action.type !== 'greet' && unseen.some(changesPosition)) throw staleVersion(room, version);
    const { maxActions } = this.limits;
    // Whatever the limit, there is a way to end the game.
    if (action.type !== 'resign' && room.spent.actions[seat] >= maxActions) {
      const message = `Besides moving, a player here may act ${maxActions} times in a game.`;
      throw new Refusal(409, 'too-many-actions', message);
    }
    const otherHand = match.hands[otherSeat(seat)];
    if (action.type === 'janken' && otherHand) return { ...action, otherHand, seat, at };
    return { ...action, seat, at };
  }

  /** What has happened since the version that a player saw. */
  private async unseen(room: Room, version: number): Promise<GameEvent[]> {
    if (version > room.online.version) throw staleVersion(room, version);
    return version === room.online.version ? [] : this.store.eventsAfter(room.stored.id, version);
  }
}
