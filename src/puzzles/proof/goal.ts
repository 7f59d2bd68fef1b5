/**
 * What the player to move must do.
 *
 * - `capture`, `connect`, `cut`: bring that about for the marked pieces within `moves` moves.
 * - `escape`: keep the marked piece on the board through `moves` moves of the opponent.
 * - `kill`, `live`: the same two aims for a walled-in Go group, with moves to spare.
 * - `win`: win the game, within `moves` moves.
 */
export type GoalKind = 'capture' | 'escape' | 'kill' | 'live' | 'connect' | 'cut' | 'win';

export interface Goal {
  readonly kind: GoalKind;
  /** One piece of the group at stake, or the two to connect or cut. */
  readonly marked: readonly string[];
  readonly moves: number;
  /** The points inside the wall. Without it, the search tries every legal move. */
  readonly area?: readonly string[];
}

/** More moves than any of our life-and-death problems lasts. */
export const AMPLE_MOVES = 20;

export function isLifeAndDeath({ kind }: Goal): boolean {
  return kind === 'kill' || kind === 'live';
}

/** Whether the learner must prevent something rather than bring it about. */
export function isDefence({ kind }: Goal): boolean {
  return kind === 'escape' || kind === 'live';
}
