/**
 * What the player to move must do.
 *
 * - `capture`, `connect`, `cut`: bring that about for the marked pieces within `moves` moves.
 * - `escape`: keep the marked piece on the board through `moves` moves of the opponent.
 * - `kill`, `live`: settle the fate of a walled-in Go group, however long it takes. Seki lives.
 * - `win`: win the game, within `moves` moves.
 */
export type GoalKind = 'capture' | 'escape' | 'kill' | 'live' | 'connect' | 'cut' | 'win';

export interface Goal {
  readonly kind: GoalKind;
  /** One piece of the group at stake, or the two to connect or cut. */
  readonly marked: readonly string[];
  /** 0 for `kill` and `live`. */
  readonly moves: number;
  /** For `kill` and `live`: a ko is the best that can be had, and is enough. */
  readonly byKo?: boolean;
  /** For `kill` and `live`: the points inside the wall, on a board too small to show that it is safe. */
  readonly inside?: readonly string[];
}

export function isLifeAndDeath({ kind }: Pick<Goal, 'kind'>): boolean {
  return kind === 'kill' || kind === 'live';
}

/** The verdict on a learner's move. */
export interface Reply {
  /** `right`: so far so good, and it is the learner's turn again after `line`. */
  readonly outcome: 'right' | 'solved' | 'wrong';
  /** What follows the move: the opponent's reply, or a wrong move's refutation. */
  readonly line: readonly string[];
  /** A wrong move that gets a ko where more could be had. */
  readonly isOnlyKo?: boolean;
}

/** Plays the other side in a puzzle. Moves are both sides' since the start. */
export interface Opponent {
  /** Judges the last of `moves`. */
  reply(moves: readonly string[]): Reply;
  /** The learner's moves that still reach the goal after `moves`. */
  rightAfter(moves: readonly string[]): string[];
  /** The best moves of both sides, until the matter is plain. */
  mainLine(): readonly string[];
}
