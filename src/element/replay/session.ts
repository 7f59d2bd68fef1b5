import { sideOf, type Color } from '../../core/color.js';
import { IllegalMoveError } from '../../core/errors.js';
import { GoPosition } from '../../games/go/position.js';
import { createGame, type FilledOptions, type Game } from '../../games/registry.js';
import type { PlayerAction } from '../../match/actions.js';
import { startMatch, type BySeat, type Match, type Seat } from '../../match/match.js';
import type { Player, Session } from '../../match/session.js';
import { RecordError } from '../../records/errors.js';
import { movesAlong } from '../../records/replay.js';
import { transcriptAt } from '../../records/transcript.js';
import type { Cursor, Stop } from '../../records/edit/cursor.js';

/** `undefined` for a board that can be shown but not played on, such as 30×30. */
export function optionsAt({ record, path }: Cursor): FilledOptions | undefined {
  try {
    return transcriptAt(record, path).options;
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
}

/** A game that stands where the cursor does, however the record came there. */
function gameShown(cursor: Cursor, options: FilledOptions | undefined, turn?: Color): Game {
  const position = cursor.stop.position.clone();
  if (turn) position.turn = sideOf(turn);
  const dead = cursor.stop.scene.pieces.filter((piece) => piece.dead).map(({ name }) => name);
  const isCounted = cursor.node.properties.DEAD !== undefined;
  // Two passes alone do not tell which stones are dead, so there is no count to show.
  if (position instanceof GoPosition && position.isOver() && !isCounted) position.passes = 0;
  const moves = options ? movesAlong(cursor.record, cursor.path) : [];
  const game = createGame(options ?? { game: 'go' });
  game.show(
    position,
    moves.map(({ move }) => move),
  );
  if (game.phase === 'counting') game.finish({ dead });
  return game;
}

/** Lets a board show a place in a record as it would a match. A move goes to `onMove`. */
export class RecordSession implements Session {
  readonly players: BySeat<Player> = [{ kind: 'here' }, { kind: 'here' }];
  readonly unconfirmed = false;
  readonly now = Date.now;
  match!: Match;
  /** False for a board larger than the rules allow. */
  isPlayable = true;

  private shown?: { readonly stop: Stop; readonly turn?: Color };
  private readonly listeners = new Set<() => void>();

  constructor(
    cursor: Cursor,
    private readonly onMove: (move: string) => void,
  ) {
    this.show(cursor);
  }

  /** With `turn`, that colour is to move whatever the record says. */
  show(cursor: Cursor, turn?: Color): void {
    const { stop } = cursor;
    if (this.shown?.stop === stop && this.shown.turn === turn) return;
    this.shown = { stop, turn };
    const options = optionsAt(cursor);
    const game = gameShown(cursor, options, turn);
    const settings = { options: game.options, clock: null, swap: false, strict: false };
    const dead = game.toJSON().dead ?? null;
    this.isPlayable = options !== undefined;
    this.match = { ...startMatch({ ...settings, blackSeat: 0 }), game, dead };
    for (const listener of this.listeners) listener();
  }

  act(_seat: Seat, action: PlayerAction): void {
    if (action.type !== 'move') return;
    const { kind, position } = this.match.game;
    const reason = this.match.game.whyIllegal(action.move);
    if (reason) throw new IllegalMoveError(action.move, reason, kind.explain(position, reason));
    this.onMove(position.formatMove(position.parseMove(action.move) as number));
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
