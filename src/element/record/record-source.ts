import { IllegalMoveError, PhaseError } from '../../core/errors.js';
import type { MoveNumbers } from '../../games/move-numbers.js';
import { PositionView } from '../../games/position-view.js';
import { createGame, type Game } from '../../games/registry.js';
import { pathAtMove } from '../../records/arguments.js';
import type { Cursor } from '../../records/edit/cursor.js';
import { moveNumbersAlong } from '../../records/move-numbers.js';
import { movesAlong } from '../../records/replay.js';
import { moveOf, type Path } from '../../records/tree.js';
import { recordPosition, type Content, type Settings, type Tap } from '../../ui/index.js';
import type { MoveSource } from '../events.js';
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
  /** Set by `openAt`. */
  game!: Game;
  private mover: MoveSource = 'replay';

  constructor(
    private readonly cursor: Cursor,
    private readonly listener: SourceListener,
  ) {}

  abstract content(settings: Settings, isReadonly: boolean): Content;

  /** `move` is legal, and in the game's own spelling. */
  protected abstract onMove(move: string): void;

  /** Stands at the end of `path`, or where such a record opens by itself. */
  protected abstract open(path?: Path): void;

  protected abstract goBackTo(path: Path): void;

  /** Drops what it was about to do by itself. */
  close?(): void;

  /** Goes to a move of the main line, without events. Throws an `OptionError` if there is none. */
  openAt(move?: number): void {
    this.open(move === undefined ? undefined : pathAtMove(this.cursor.record, move).path);
    this.game = gameAt(this.cursor);
  }

  undo(): void {
    const { path } = this.cursor;
    const depth = path.findLastIndex(moveOf);
    if (depth < 0) throw new PhaseError('There is no move to undo.');
    // A move may share the first node with the setup.
    this.goBackTo(depth > 0 ? path.slice(0, depth) : pathAtMove(this.cursor.record, 0).path);
  }

  numbers(): MoveNumbers {
    return moveNumbersAlong(this.cursor.record, this.cursor.path);
  }

  play(move: string, by: MoveSource): void {
    const { kind, position } = this.game;
    const reason = PositionView.of(position).whyIllegal(move);
    if (reason) throw new IllegalMoveError(move, reason, kind.explain(position, reason));
    this.mover = by;
    this.onMove(position.formatMove(position.parseMove(move) as number));
    this.mover = 'replay';
  }

  protected tap(isReadonly: boolean): Tap {
    if (isReadonly || !recordPosition(this.cursor).options) return { kind: 'look' };
    return { kind: 'play', onMove: (move) => this.play(move, 'person') };
  }

  /** Call after the cursor may have moved. */
  protected follow(): void {
    const { cursor, listener, mover, game: before } = this;
    const game = (this.game = gameAt(cursor));
    listener.changed();
    const gained = movesAlong(cursor.record, cursor.path).slice(
      before.moves.length,
      game.moves.length,
    );
    for (const { move, color } of gained) listener.moved(move, color, mover);
    if (game.result && !before.result) listener.ended(game.result);
  }
}
