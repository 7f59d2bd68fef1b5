import { colorOf, type Color } from '../core/color.js';
import { PASS, type Position } from '../core/position.js';
import { samePlace, type Link, type Piece } from '../core/scene.js';
import { PositionView } from './position-view.js';
import { kindOf, type Game } from './registry.js';

/** What a move does to the board. */
export interface Effect {
  readonly color: Color;
  /** `null` for a pass. */
  readonly piece: Piece | null;
  /** The opponent's pieces that leave the board, and the mover's own. */
  readonly captured: readonly Piece[];
  readonly lost: readonly Piece[];
  /** The links that appear or change, and how many groups the cuts among them leave apart. */
  readonly newLinks: readonly Link[];
  readonly cutInto: number;
  readonly newZombies: readonly Piece[];
  readonly after: PositionView;
}

function sameLink(a: Link, b: Link): boolean {
  return a.kind === b.kind && samePlace(a.from, b.from) && samePlace(a.to, b.to);
}

/** `move` must be legal, or at least one that a record may force. */
export function effectOf(position: Position, move: number): Effect {
  const played = position.clone();
  played.playAssumingLegal(move);
  const [before, after] = [PositionView.of(position).scene, PositionView.of(played)];
  const color = colorOf(position.turn);
  const piece = move === PASS ? null : kindOf(position).pieceFor(position, move);

  const staying = new Set(after.scene.pieces.map(({ name }) => name));
  const gone = [...before.pieces, ...(piece ? [piece] : [])].filter((p) => !staying.has(p.name));
  const newLinks = after.scene.links.filter((a) => !before.links.some((b) => sameLink(a, b)));
  const cutEnds = newLinks.flatMap(({ kind, from, to }) => (kind === 'cut' ? [from, to] : []));
  const oldZombies = new Set(before.pieces.flatMap(({ name, zombie }) => (zombie ? [name] : [])));
  return {
    color,
    piece,
    captured: gone.filter((each) => each.color !== color),
    lost: gone.filter((each) => each.color === color),
    newLinks,
    cutInto: new Set(cutEnds.map((end) => after.groupAt(end))).size,
    newZombies: after.scene.pieces.filter(({ name, zombie }) => zombie && !oldZombies.has(name)),
    after,
  };
}

const lastEffects = new WeakMap<Game, { readonly before: Game; readonly effect: Effect }>();

function lastStep(game: Game): { readonly before: Game; readonly effect: Effect } | null {
  if (game.moves.length === 0) return null;
  const known = lastEffects.get(game);
  if (known) return known;
  const before = game.clone();
  before.undo();
  const step = { before, effect: effectOf(before.position, game.position.lastMove) };
  lastEffects.set(game, step);
  return step;
}

/** What the last move of a game did. The game must not change afterwards. */
export function lastEffect(game: Game): Effect | null {
  return lastStep(game)?.effect ?? null;
}

export function effectBeforeLast(game: Game): Effect | null {
  const before = lastStep(game)?.before;
  return before ? lastEffect(before) : null;
}
