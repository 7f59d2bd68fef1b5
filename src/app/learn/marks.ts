import { COLORS } from '../../core/color.js';
import type { Mark, Piece, Place, Scene } from '../../core/scene.js';
import { placesOf } from '../../games/contact.js';
import { PositionView, sceneOf } from '../../games/position-view.js';
import type { Game } from '../../games/registry.js';
import { listOf } from '../../puzzles/puzzle.js';
import { marksAt } from '../../ui/index.js';
import { groupOf, placesNamed, territoryOf } from './facts.js';
import type { Step } from './lesson.js';

/** Stones and blocks are captured group by group. A group of balls can be parted, so only the goal's own are marked. */
function markedNames({ task, marked }: Step, start: Game): string[] {
  if (marked || task.kind !== 'solve') return listOf(marked);
  const { goal } = task;
  if (goal.marked.length !== 1 || sceneOf(start).surface.kind === 'holes') return [...goal.marked];
  return groupOf(start, goal.marked[0])?.pieces.map(({ name }) => name) ?? [];
}

/** Lettered from left to right, so that the letter says nothing of which is right. */
function letters({ task }: Step, start: Game): Mark[] {
  if (task.kind !== 'play' || !task.trap) return [];
  const places = placesNamed(start, [task.example, task.trap.move].sort());
  return places.map((place, index) => ({
    ...place,
    kind: 'candidate',
    weight: 1,
    text: 'AB'[index],
  }));
}

function territory({ board }: Step): Mark[] {
  return (board.dead ? COLORS : []).flatMap((color) =>
    marksAt('territory', territoryOf(board, color)).map((mark) => ({ ...mark, color })),
  );
}

/** The scene of `now` with what the step points at, and the places `found` so far. */
export function withStepMarks(
  scene: Scene,
  step: Step,
  start: Game,
  now: Game,
  found: readonly Place[],
): Scene {
  const names = markedNames(step, start);
  const isMarked = ({ name, color }: Piece): boolean =>
    names.includes(name) && start.pieces(color).includes(name);
  const isUntouched = now.moves.length === start.moves.length;
  const [before, after] = [start, now].map(({ position }) => PositionView.of(position));
  const isOnSamePiece = (mark: Mark): boolean =>
    (before.pieceAt(mark)?.color ?? 'none') === after.pieceAt(mark)?.color;
  const dead = listOf(step.board.dead);
  return {
    ...scene,
    crop: step.board.crop,
    pieces: scene.pieces.map((piece) => ({ ...piece, dead: dead.includes(piece.name) })),
    marks: [
      // The board's own count takes every stone as alive, and the ko square would hide a lit point.
      ...scene.marks.filter(({ kind }) => kind === 'platform' || kind === 'coverable'),
      ...territory(step),
      ...marksAt('triangle', scene.pieces.filter(isMarked).flatMap(placesOf)),
      ...marksAt('lit', isUntouched ? placesNamed(start, listOf(step.lit)) : []),
      ...(isUntouched ? letters(step, start) : []),
      ...(step.marks ?? []).filter((mark) => isUntouched || isOnSamePiece(mark)),
      ...marksAt('lit', found),
    ],
  };
}
