import type { BySeat, Seat } from '../../match/match.js';
import type { Player } from '../../match/session.js';

/** The players that this device sees from `seat`, or as a watcher. */
export function playersFrom(seat?: Seat): BySeat<Player> {
  return [{ kind: seat === 0 ? 'here' : 'remote' }, { kind: seat === 1 ? 'here' : 'remote' }];
}
