import { colorOf } from '../../core/color.js';
import { placeName, placeRows, type Mark, type Piece, type Scene } from '../../core/scene.js';
import { placesOf } from '../../games/contact.js';
import { PositionView } from '../../games/position-view.js';
import type { Cursor } from '../../records/edit/cursor.js';
import { withMarks } from '../../records/scene.js';
import { includes } from '../../review/facts/tactics.js';
import { costOf, type Mistake } from '../../review/mistake.js';
import { marksAt } from '../../ui/index.js';
import type { Study } from './study.js';
import type { Workspace } from './workspace.js';

const MOST_CANDIDATES = 3;
/** A move with less than this share of the best one's visits has no figure worth showing. */
const LEAST_SHARE = 0.05;
/** Fainter ownership is noise. */
const LEAST_OWNERSHIP = 0.2;

export interface Suggestion {
  readonly move: string;
  /** Whole points behind the best move. */
  readonly loss: number;
}

export function suggestionsOf({ analyst, editor }: Workspace): Suggestion[] {
  const candidates = analyst.analysis?.candidates.slice(0, MOST_CANDIDATES) ?? [];
  const [best] = candidates;
  const color = colorOf(editor.stop.position.turn);
  return candidates
    .filter(({ visits }) => visits >= LEAST_SHARE * best.visits)
    .map((it) => ({
      move: it.move,
      loss: Math.max(0, Math.round(costOf(color, best, it).points)),
    }));
}

function pieceFor({ stop }: Cursor, move: string): Piece[] {
  return [PositionView.of(stop.position).pieceFor(move) ?? []].flat();
}

/** A block's mark goes on its middle square, and the best block's other squares are dotted. */
function candidateMarks(workspace: Workspace): Mark[] {
  const marks = suggestionsOf(workspace).flatMap(({ move }, index) =>
    pieceFor(workspace.editor, move).flatMap((piece): Mark[] => {
      const places = placesOf(piece);
      const [middle] = places.splice(Math.floor((places.length - 1) / 2), 1);
      const weight = 1 / (index + 1);
      const rest = index === 0 ? marksAt('coverable', places) : [];
      return [...rest, { ...middle, kind: 'candidate', text: String(index + 1), weight }];
    }),
  );
  // The best is drawn last, since blocks may overlap.
  return marks.reverse();
}

function ownershipMarks({ analyst, editor }: Workspace): Mark[] {
  const { scene, position } = editor.stop;
  const ownership = analyst.ownership ?? {};
  return placeRows(scene.surface, 0)
    .flat()
    .flatMap((place): Mark[] => {
      const owner = ownership[placeName(scene.surface, place)] ?? 0;
      const [color, weight] = [owner > 0 ? 'black' : 'white', Math.abs(owner)] as const;
      const isOwn = PositionView.of(position).pieceAt(place)?.color === color;
      return weight < LEAST_OWNERSHIP || isOwn
        ? []
        : [{ ...place, kind: 'territory', color, weight }];
    });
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
  if (workspace.tab !== 'review') return scene;
  const marks = [...ownershipMarks(workspace), ...scene.marks, ...candidateMarks(workspace)];
  return withFaults({ ...scene, marks }, workspace.mistakeHere);
}

/** Before a try, a cross marks the move of the game. Nothing marks the answer. */
export function studyScene(study: Study, scene: Scene): Scene {
  const { state, editor, exercise } = study;
  const crossed = study.isAtStart ? pieceFor(editor, exercise.mistake.move).flatMap(placesOf) : [];
  const marked = { ...scene, marks: [...scene.marks, ...marksAt('cross', crossed)] };
  return state.kind === 'showing' ? withFaults(marked, exercise.mistake) : marked;
}
