import { SEATS, type BySeat, type Seat } from '../../match/match.js';
import type { Player } from '../../play/session.js';

/** The players that this device sees from `seat`, or as a watcher. */
export function playersFrom(seat?: Seat): BySeat<Player> {
  return [{ kind: seat === 0 ? 'here' : 'remote' }, { kind: seat === 1 ? 'here' : 'remote' }];
}

export function seatHere(players: BySeat<Player>): Seat | undefined {
  return SEATS.find((seat) => players[seat].kind === 'here');
}
