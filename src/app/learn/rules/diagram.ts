import type { Place, Scene } from '../../../core/scene.js';
import { PositionView, sceneOf } from '../../../games/position-view.js';
import type { Game } from '../../../games/registry.js';
import type { Solver } from '../../../puzzles/solver.js';
import { gameOn, placesSought } from '../facts.js';
import type { Rule, Step, Teaching, Text } from '../lesson.js';
import { withStepMarks } from '../marks.js';
import { solutionOf } from '../task-checks.js';

/** One state of a live diagram. Without a caption, the last move is its caption. */
export interface Frame {
  readonly game: Game;
  readonly scene: Scene;
  readonly caption?: Text;
}

/** A step's position, then its answer: the moves, the places sought, or the refused piece. */
async function answerFrames(step: Step, solver: Solver): Promise<Frame[]> {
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
    const piece = PositionView.of(start.position).pieceFor(task.example);
    const ghost = piece ? { ...piece, refused: true, crosshair: false } : undefined;
    return [...frames, { game: start, scene: { ...frames[0].scene, ghost }, caption: done }];
  }
  const game = start.clone();
  for (const move of await solutionOf(task, start, solver)) {
    game.play(move);
    frames.push(frameOf(game.clone()));
  }
  return frames.length > 1 ? frames : [...frames, { ...frames[0], caption: done }];
}

/** Each rule with its frames, which are none where no lesson teaches it. */
export async function diagramsOf(
  { courses, rules }: Teaching,
  solver: Solver,
): Promise<Map<Rule, Frame[]>> {
  const diagrams = new Map<Rule, Frame[]>();
  for (const rule of rules) {
    const step = courses[0].lessons.find(({ id }) => id === rule.lesson)?.steps[
      (rule.step ?? 1) - 1
    ];
    diagrams.set(rule, step ? await answerFrames(step, solver) : []);
  }
  return diagrams;
}
