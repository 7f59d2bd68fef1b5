import { replayTranscript } from '../games/transcript.js';
import { firstValue, moveOf, setProperties } from '../records/tree.js';
import type { Properties, RecordNode } from '../records/tree.js';
import { explainMistake, type Voice } from './explain.js';
import type { FoundMistake, GameReview } from './game-review.js';
import { GRADE_SIGNS, type Grade } from './grade.js';
import { branchOf } from '../records/edit/branch.js';

const ANNOTATIONS: Readonly<Record<Grade, Properties>> = {
  doubtful: { DO: [''] },
  mistake: { BM: ['1'] },
  blunder: { BM: ['2'] },
};

/** Our paragraph in a comment, with a grade if the annotation is ours too. A new review replaces both. */
const OUR_PARAGRAPH = /(?:^|\n\n)\[kokyu( \?[?!]?)?\] .*/;

function unmark(node: RecordNode): void {
  const comment = firstValue(node, 'C') ?? '';
  const found = OUR_PARAGRAPH.exec(comment);
  if (!found) return;
  setProperties(node, { C: [comment.replace(OUR_PARAGRAPH, '')].filter(Boolean) });
  if (found[1]) setProperties(node, { BM: undefined, DO: undefined });
}

function mark(node: RecordNode, mistake: FoundMistake, voice: Voice): void {
  const { BM, DO, IT, TE, C = [] } = node.properties;
  const sentence = explainMistake(voice, mistake, { number: mistake.ply.number });
  // SGF allows a move one annotation, and the user's own stays.
  const grade = (BM ?? DO ?? IT ?? TE) ? undefined : mistake.grade;
  const ours = `[kokyu${grade ? ` ${GRADE_SIGNS[grade]}` : ''}] ${sentence}`;
  setProperties(node, { ...(grade && ANNOTATIONS[grade]), C: [[...C, ours].join('\n\n')] });
}

/** The better move must follow any setup that shares a node with the mistake. */
function addBetterLine(parent: RecordNode, node: RecordNode, better: RecordNode): void {
  const { AB, AW, AE } = node.properties;
  setProperties(better, { AB, AW, AE });
  const key = JSON.stringify(moveOf(better));
  if (parent.children.some((child) => JSON.stringify(moveOf(child)) === key)) return;
  parent.children = [...parent.children, better];
}

/**
 * Marks each mistake with `BM` or `DO` and its sentence, and adds the better line as a later
 * variation. `line` is the main line of the reviewed record, or of a copy of it.
 */
export function annotate(line: readonly RecordNode[], review: GameReview, voice: Voice): void {
  for (const { depth } of review.plies) unmark(line[depth]);
  for (const mistake of review.mistakes) {
    const { depth } = mistake.ply;
    mark(line[depth], mistake, voice);
    const better = branchOf(replayTranscript(mistake.before), mistake.better);
    if (better && depth > 0) addBetterLine(line[depth - 1], line[depth], better);
  }
}
