import type { Mark, Scene } from '../../core/scene.js';
import type { Candidate } from '../../engine/types.js';
import { placesOf } from '../../games/contact.js';
import { PositionView } from '../../games/position-view.js';
import { withMarks } from '../../records/scene.js';
import { includes } from '../../review/facts/tactics.js';
import type { Mistake } from '../../review/mistake.js';
import { marksAt, recordPosition } from '../../ui/index.js';
import { candidateMarks, lineMarks, worthShowing } from './candidates.js';
import type { Retry } from './retry.js';
import type { Workspace } from './workspace.js';

export const FEW_CANDIDATES = 3;
const MANY_CANDIDATES = 8;

/** An estimate, or a question about a group, names no move. */
export function candidatesOf({ analyst, view, inquirer }: Workspace): Candidate[] {
  const most = view.showsMoreCandidates ? MANY_CANDIDATES : FEW_CANDIDATES;
  return inquirer.current ? [] : worthShowing(analyst.analysis).slice(0, most);
}

function suggestionMarks(workspace: Workspace): Mark[] {
  const { position } = recordPosition(workspace.editor);
  const { pointedAt, chosen } = workspace.view;
  const candidates = candidatesOf(workspace);
  const line = candidates.find(({ move }) => move === (pointedAt ?? chosen))?.pv;
  return line ? lineMarks(position, line) : candidateMarks(PositionView.of(position), candidates);
}

/** Lights the pieces that a mistake's sentence is about. */
function withFaults(scene: Scene, mistake?: Mistake): Scene {
  const meant = mistake?.faults.flatMap(({ pieces }) => pieces) ?? [];
  const pieces = scene.pieces.map((it) =>
    includes(meant, it) ? { ...it, emphasis: 'cause' as const } : it,
  );
  return { ...scene, pieces };
}

export function reviewScene(workspace: Workspace, plain: Scene): Scene {
  const scene = withMarks(plain, workspace.editor.path);
  if (workspace.view.tab !== 'review' || workspace.inquirer.current) return scene;
  const marks = [...scene.marks, ...suggestionMarks(workspace)];
  return withFaults({ ...scene, marks }, workspace.mistakeHere);
}

/** Before a try, a cross marks the move of the game. Nothing marks the answer. */
export function retryScene(retry: Retry, scene: Scene): Scene {
  const { state, editor, exercise } = retry;
  const played = PositionView.of(editor.stop.position).pieceFor(exercise.mistake.move);
  const crossed = retry.isAtStart && played ? placesOf(played) : [];
  const marked = { ...scene, marks: [...scene.marks, ...marksAt('cross', crossed)] };
  return state.kind === 'showing' ? withFaults(marked, exercise.mistake) : marked;
}
