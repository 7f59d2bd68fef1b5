import { cropRound } from '../../../core/crop.js';
import type { Mark, Scene } from '../../../core/scene.js';
import { placesOf } from '../../../games/contact.js';
import { PositionView } from '../../../games/position-view.js';
import { withoutKeywords } from '../../../puzzles/verdict-marks.js';
import { withMarks } from '../../../records/scene.js';
import { firstValue } from '../../../records/tree.js';
import { marksAt } from '../../../ui/index.js';
import { boardOf } from '../../learn/facts.js';
import type { Step, Text } from '../../learn/lesson.js';
import { inBoth } from '../words.js';
import { FileJudge, type Solve } from './file-judge.js';
import type { Posed } from './problem-file.js';

const LONGEST_GOAL = 160;
/** A sentence that names a point, or speaks of the answer, may give it away. */
const GIVES_AWAY =
  /\b[A-Z]\d{1,2}\b|\b(answer|solution|correct)\b.*(\bis\b|:)|\bis (the )?(answer|solution|correct)|正解|答案|정해|정답|https?:/i;

/** The author's first paragraph, up to anything that might give the answer away. */
function goalOf({ tree }: Posed): Text {
  const comment = tree.start.map((node) => firstValue(node, 'C')).findLast(Boolean) ?? '';
  const [paragraph] = withoutKeywords(comment).split(/\n\s*\n/);
  const sentences = paragraph.split(/(?<=[.!?]\s|[。！？\n])/);
  const end = sentences.findIndex((sentence) => GIVES_AWAY.test(sentence));
  const goal = sentences
    .slice(0, end < 0 ? undefined : end)
    .join('')
    .trim();
  const turn = inBoth(({ file }) => file.toPlay(tree.color));
  if (!goal || goal.length > LONGEST_GOAL) return turn;
  const saysWhose = /black|white|[黒黑白흑백]/i.test(goal);
  return saysWhose ? { en: goal, ja: goal } : { en: `${turn.en} ${goal}`, ja: turn.ja + goal };
}

/** Marks on pieces say what is at stake. On empty points they stay only as a choice between several. */
function safeMarks({ marks }: Scene, view: PositionView): Mark[] {
  const onEmpty = marks.filter((mark) => !view.pieceAt(mark));
  const isChoice =
    onEmpty.length > 1 &&
    onEmpty.every(({ kind, text = '' }) => kind === 'label' && !/^\d+$/.test(text));
  return marks.filter((mark) => !mark.to && (isChoice || !onEmpty.includes(mark)));
}

/** A file's problem is practised like any step of a lesson. */
export function stepOfFile(problem: Posed, solve: Solve): Step {
  const { tree, game } = problem;
  const view = PositionView.of(game.position);
  const marked = withMarks({ ...view.scene, marks: [] }, tree.start);
  const played = tree.movesOf(tree.solution()).flatMap((move) => view.pieceFor(move) ?? []);
  const inPlay = { ...view.scene, marks: marksAt('lit', played.flatMap(placesOf)) };
  const crop = game.options.game === 'go' ? (marked.crop ?? cropRound(inPlay)) : undefined;
  return {
    board: { ...boardOf(game), crop },
    task: { kind: 'judged', judge: new FileJudge(problem, solve) },
    marks: safeMarks(marked, view),
    say: goalOf(problem),
    done: inBoth(({ file }) => file.shown),
  };
}
