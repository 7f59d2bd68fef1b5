import { samePlace, type Link, type Piece, type Scene, type ScenePiece } from '../../core/scene.js';
import { inAtari } from '../../games/position-view.js';
import type { Presenter } from '../games/presenter.js';
import type { BoardState } from './board-state.js';
import type { Highlight } from './highlight.js';

function namesOf(pieces: readonly Piece[] = []): Set<string> {
  return new Set(pieces.map(({ name }) => name));
}

/** Lays what the player is looking at over a scene. */
export function withHighlight(scene: Scene, highlight: Highlight | null): Scene {
  if (!highlight) return scene;
  const [chosen, causes, doomed] = [highlight.chosen, highlight.causes, highlight.doomed].map(
    namesOf,
  );
  const emphasis = ({ name }: Piece): ScenePiece['emphasis'] => {
    if (chosen.has(name)) return 'chosen';
    if (causes.has(name)) return 'cause';
    return highlight.spotlight ? 'dimmed' : undefined;
  };
  const previews = (highlight.links ?? []).map((link) => ({ ...link, preview: true }));
  const isReplaced = ({ from, to }: Link): boolean =>
    previews.some((link) => samePlace(link.from, from) && samePlace(link.to, to));
  const touchesPieces = chosen.size + causes.size + doomed.size > 0;
  return {
    ...scene,
    // Unchanged lists stay the same objects, which spares the board a redraw on every hover.
    pieces: touchesPieces
      ? scene.pieces.map((p) => ({ ...p, emphasis: emphasis(p), doomed: doomed.has(p.name) }))
      : scene.pieces,
    links: previews.length
      ? [...scene.links.filter((l) => !isReplaced(l)), ...previews]
      : scene.links,
    marks: highlight.marks?.length ? [...scene.marks, ...highlight.marks] : scene.marks,
  };
}

/** The position with everything that does not follow the pointer: the coach's marks, the count. */
export function settledScene(state: BoardState, presenter: Presenter): Scene {
  const { view, words, shown, isOver } = state;
  const endangered = shown.coach && !isOver ? view.groups.filter(inAtari) : [];
  const atari = namesOf(endangered.flatMap((group) => group.pieces));
  const pieces = view.scene.pieces.map((piece) => ({
    ...piece,
    atari: atari.has(piece.name),
    faint: piece.last && shown.isUnconfirmed,
  }));
  const scene = { ...view.scene, surface: words.coordinates(view.scene.surface), pieces };
  return presenter.decorate?.(state, scene) ?? scene;
}
