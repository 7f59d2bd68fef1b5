import { samePlace, type Link, type Piece, type Scene, type ScenePiece } from '../core/scene.js';
import type { Focus } from './focus.js';
import { inAtari } from './speech/cells.js';
import type { Table } from './table.js';

function namesOf(pieces: readonly Piece[] = []): Set<string> {
  return new Set(pieces.map(({ name }) => name));
}

/** Lays what the player is looking at over a scene. */
export function withFocus(scene: Scene, focus: Focus | null): Scene {
  if (!focus) return scene;
  const [chosen, causes, doomed] = [focus.chosen, focus.causes, focus.doomed].map(namesOf);
  const emphasis = ({ name }: Piece): ScenePiece['emphasis'] => {
    if (chosen.has(name)) return 'chosen';
    if (causes.has(name)) return 'cause';
    return focus.spotlight ? 'dimmed' : undefined;
  };
  const previews = (focus.links ?? []).map((link) => ({ ...link, preview: true }));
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
    marks: focus.marks?.length ? [...scene.marks, ...focus.marks] : scene.marks,
  };
}

/** The position with everything that does not follow the pointer: the coach's marks, the count. */
export function settledScene(table: Table): Scene {
  const { reading, words, coaching, phase } = table;
  const endangered = coaching && phase === 'playing' ? reading.groups.filter(inAtari) : [];
  const atari = namesOf(endangered.flatMap((group) => group.pieces));
  const pieces = reading.scene.pieces.map((piece) => ({
    ...piece,
    atari: atari.has(piece.name),
    faint: piece.last && table.session.unconfirmed,
  }));
  const surface = words.coordinates(reading.scene.surface);
  const scene = { ...reading.scene, surface, pieces };
  return table.presenter.decorate?.(table, scene) ?? scene;
}
