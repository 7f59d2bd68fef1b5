import { IllegalMoveError } from '../../core/errors.js';
import { PositionView } from '../../games/position-view.js';
import { createGame, type Game } from '../../games/registry.js';
import type { Cursor } from '../../records/edit/cursor.js';
import { movesAlong } from '../../records/replay.js';
import { recordPosition, type Content, type Settings, type Tap } from '../../ui/index.js';
import type { Source, SourceListener } from '../source.js';

/** The library's game, standing where the cursor does, however the record came there. */
function gameAt(cursor: Cursor): Game {
  const { position, options, dead } = recordPosition(cursor);
  const moves = options ? movesAlong(cursor.record, cursor.path) : [];
  const game = createGame(options ?? { game: 'go' });
  game.show(
    position,
    moves.map(({ move }) => move),
  );
  if (game.phase === 'counting') game.finish({ dead });
  return game;
}

/** What a replay and a problem share: the element's `state` and events follow a cursor. */
export abstract class RecordSource implements Source {
  game: Game;

  constructor(
    private readonly cursor: Cursor,
    private readonly listener: SourceListener,
  ) {
    this.game = gameAt(cursor);
  }

  abstract content(settings: Settings, isReadonly: boolean): Content;

  /** `move` is legal, and in the game's own spelling. */
  protected abstract onMove(move: string): void;

  play(move: string): void {
    const { kind, position } = this.game;
    const reason = PositionView.of(position).whyIllegal(move);
    if (reason) throw new IllegalMoveError(move, reason, kind.explain(position, reason));
    this.onMove(position.formatMove(position.parseMove(move) as number));
  }

  protected tap(isReadonly: boolean): Tap {
    if (isReadonly || !recordPosition(this.cursor).options) return { kind: 'look' };
    return { kind: 'play', onMove: (move) => this.onMove(move) };
  }

  /** Call after the cursor may have moved. */
  protected follow(): void {
    const { cursor, listener, game: before } = this;
    const game = (this.game = gameAt(cursor));
    listener.changed();
    const gained = movesAlong(cursor.record, cursor.path).slice(
      before.moves.length,
      game.moves.length,
    );
    for (const { move, color } of gained) listener.moved(move, color);
    if (game.result && !before.result) listener.ended(game.result);
  }
}
