import type { Place, Scene } from '../../../core/scene.js';
import { ghostOf } from '../../../element/focus.js';
import { PositionView } from '../../../games/position-view.js';
import type { Game, GameName } from '../../../games/registry.js';
import { sceneOf } from '../../../games/scene.js';
import { COURSES } from '../courses/index.js';
import { gameOn, placesSought } from '../facts.js';
import { solutionOf } from '../judges.js';
import type { Step, Text } from '../lesson.js';
import { withStepMarks } from '../marks.js';
import type { Rule } from './rule.js';

/** One state of a live diagram. Without a caption, the last move is its caption. */
export interface Frame {
  readonly game: Game;
  readonly scene: Scene;
  readonly caption?: Text;
}

/** A step's position, then its answer: the moves, the places sought, or the refused piece. */
function answerFrames(step: Step): Frame[] {
  const { board, task, done } = step;
  const start = gameOn(board);
  const frameOf = (game: Game, found: readonly Place[] = []): Frame => ({
    game,
    scene: withStepMarks(sceneOf(game), step, start, game, found),
  });
  const frames = [frameOf(start)];
  if (task.kind === 'find')
    return [...frames, { ...frameOf(start, placesSought(board, task.sought)), caption: done }];
  if (task.kind === 'refuse') {
    const piece = ghostOf(PositionView.of(start.position), task.example);
    const ghost = piece ? { ...piece, refused: true, crosshair: false } : undefined;
    return [...frames, { game: start, scene: { ...frames[0].scene, ghost }, caption: done }];
  }
  const game = start.clone();
  for (const move of solutionOf(task, start)) {
    game.play(move);
    frames.push(frameOf(game.clone()));
  }
  return frames.length > 1 ? frames : [...frames, { ...frames[0], caption: done }];
}

export function framesOf(game: GameName, { lesson, step = 1 }: Rule): Frame[] {
  const taught = COURSES[game].lessons.find(({ id }) => id === lesson);
  return taught ? answerFrames(taught.steps[step - 1]) : [];
}
