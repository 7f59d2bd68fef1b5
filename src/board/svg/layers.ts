import type { Link, Mark, Scene, ScenePiece } from '../../core/scene.js';
import { badgeShapes, crosshairPath, ghostShapes } from './badges.js';
import { centreOf, pointOf } from './layout.js';
import { linkShapes, markShapes } from './marks.js';
import { markupOf, tag, translated } from './markup.js';
import { bodyMarkup, outlineOf, type Look } from './materials.js';
import { stackingOf, type Cover } from './stacking.js';

/** One thing in a layer. A live view draws it again only when its key changes. */
export interface Item {
  readonly key: string;
  readonly piece?: ScenePiece;
  markup(): string;
}

/** What lies on the board, from the bottom layer up. */
export interface Layers {
  readonly pieces: readonly Item[];
  readonly marks: readonly Item[];
  readonly liberties: readonly Item[];
  readonly ghost: readonly Item[];
}

/** A piece has the same identity for as long as it stays on the board. */
export const identityOf = ({ name, color }: ScenePiece): string => color + name;

function pieceMarkup(look: Look, piece: ScenePiece, cover: Cover): string {
  const body = bodyMarkup(look, piece);
  const badges = markupOf(badgeShapes(look, piece, cover));
  if (piece.dead || piece.faint) return tag('g', { opacity: 0.45 }, body) + badges;
  if (piece.emphasis !== 'dimmed') return body + badges;
  // A veil, since a see-through ball would show the balls beneath it.
  const d = outlineOf(look.layout.surface.kind, piece);
  return body + badges + markupOf([{ d, fill: '#6E675C', opacity: 0.45 }]);
}

/** All that is left of a ball that the level slider has lifted off. */
function liftedMarkup({ layout, palette }: Look, piece: ScenePiece): string {
  const d = outlineOf(layout.surface.kind, piece, 2 * piece.z);
  return markupOf([
    { d, stroke: '#888', width: 3.5, opacity: 0.35 },
    { d, stroke: palette[piece.color], width: 1.5, opacity: 0.8 },
  ]);
}

/** Differs between any two pieces that look different. */
export function stateOf(piece: ScenePiece, cover: Cover): string {
  const { x, y, width, height, last, faint, dead, zombie, atari, doomed, emphasis } = piece;
  return [
    identityOf(piece),
    x,
    y,
    width,
    height,
    last,
    faint,
    dead,
    zombie,
    atari,
    doomed,
    emphasis,
    cover.marked,
    cover.hemmed,
    zombie && cover.ringed,
    piece.z > 0 && cover.levelled,
  ].join();
}

function pieceItem(look: Look, piece: ScenePiece, cover: Cover, lifted: boolean): Item {
  return {
    key: stateOf(piece, cover) + lifted,
    piece,
    markup: () =>
      translated(
        centreOf(look.layout, piece),
        lifted ? liftedMarkup(look, piece) : pieceMarkup(look, piece, cover),
      ),
  };
}

function linkItem(look: Look, link: Link, dimmed: boolean): Item {
  const bar = () =>
    tag('g', { opacity: dimmed ? 0.45 : undefined }, markupOf(linkShapes(look, link)));
  return {
    key: JSON.stringify(link) + dimmed,
    markup: () => translated(pointOf(look.layout, link.from), bar()),
  };
}

function markItem(look: Look, mark: Mark, under?: ScenePiece): Item {
  return {
    key: JSON.stringify([mark, under?.color, under?.dead]),
    markup: () => translated(pointOf(look.layout, mark), markupOf(markShapes(look, mark, under))),
  };
}

function ghostItems(look: Look, { ghost }: Scene): Item[] {
  if (!ghost) return [];
  const { layout, palette } = look;
  const lines = {
    d: crosshairPath(layout, ghost),
    stroke: ghost.refused ? palette.warning : palette.mark,
    width: layout.borderWidth,
    opacity: 0.8,
  };
  const markup = () =>
    (ghost.crosshair ? markupOf([lines]) : '') +
    (ghost.refused ? '' : tag('g', { opacity: 0.72 }, bodyMarkup(look, ghost))) +
    markupOf(ghostShapes(look, ghost));
  return [
    { key: JSON.stringify(ghost), markup: () => translated(centreOf(layout, ghost), markup()) },
  ];
}

/** A bar lies on its own balls. A cut bar's ends go over the overpass's balls too, to be seen. */
const depthOf = ({ from, to, kind }: Link) => Math.max(from.z, to.z) + (kind === 'cut' ? 1.4 : 0.5);

/** `scene` must be cropped already. Balls above `topLevel` leave only outlines. */
export function layersOf(look: Look, scene: Scene, topLevel = Infinity): Layers {
  const { pieceAt, coverOf, bars: links, marks } = stackingOf(scene, topLevel);
  const barOf = (link: Link) =>
    linkItem(look, link, link.kind === 'joined' && pieceAt(link.from)?.emphasis === 'dimmed');
  // Shadows fall to the lower right, so pieces are laid from the upper left.
  const pieces = scene.pieces
    .toSorted((a, b) => b.y - a.y || a.x - b.x)
    .map((piece) => ({
      depth: piece.z,
      item: pieceItem(look, piece, coverOf(piece), piece.z > topLevel),
    }));
  const bars = links
    .filter((link) => !link.preview)
    .map((link) => ({ depth: depthOf(link), item: barOf(link) }));
  // It would seem to be a mark of the ball that hides its own.
  const isBuried = (mark: Mark) =>
    mark.kind !== 'line' && mark.kind !== 'arrow' && pieceAt({ ...mark, z: mark.z + 2 });
  const marksWhere = (wanted: (mark: Mark) => boolean) =>
    marks
      .filter((mark) => wanted(mark) && mark.z <= topLevel + (mark.kind === 'platform' ? 1 : 0))
      .filter((mark) => !isBuried(mark))
      .map((mark) => markItem(look, mark, pieceAt(mark)));
  return {
    pieces: [...pieces, ...bars].sort((a, b) => a.depth - b.depth).map(({ item }) => item),
    marks: marksWhere(({ kind }) => kind !== 'liberty'),
    liberties: marksWhere(({ kind }) => kind === 'liberty'),
    ghost: [...ghostItems(look, scene), ...links.filter((link) => link.preview).map(barOf)],
  };
}
