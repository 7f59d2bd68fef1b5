import { html, type TemplateResult } from 'lit';
import { rightMark, verdictOn } from '../../../puzzles/verdict-marks.js';
import { turnAt } from '../../../records/replay.js';
import { hasSetup, pathToMove } from '../../../records/tree.js';
import { AddProblemDialog } from '../../puzzles/sets/add-dialog.js';
import { posed } from '../../puzzles/sets/problem-file.js';
import { switchField } from '../../shell/fields.js';
import { openRecord } from '../library/opening.js';
import { recordFromHere } from '../setup.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';
import { button } from './parts.js';

function addToSet(workspace: Workspace): void {
  const { record } = workspace.editor;
  if (posed(record)?.tree.hasSolution) new AddProblemDialog(record).open();
  else workspace.set({ notice: 'noRightLine' });
}

/** For a record that starts from a position: which of its lines are right. */
function markingView(workspace: Workspace): TemplateResult {
  const { editor } = workspace;
  const { record, node, stop } = editor;
  const own = reviewWords().edit;
  const mark = switchField({
    label: own.isRight,
    value: verdictOn(node, turnAt(record, pathToMove(record.root, 0))) === 'right',
    change: (isRight) => workspace.edit(() => editor.mark(rightMark(node, isRight))),
  });
  return html`<p class="quiet">${own.problemHelp}</p>
    ${stop.number > 0 ? mark : ''} ${button(own.addToSet, () => addToSet(workspace), 'tinted')}`;
}

/** The part of the editor that makes a position into a problem. */
export function problemView(workspace: Workspace): TemplateResult | null {
  const { editor } = workspace;
  const own = reviewWords().edit;
  const isSetUp = pathToMove(editor.record.root, 0).some(hasSetup);
  const begin = (): void => {
    const record = recordFromHere(editor);
    if (record) void openRecord(record);
  };
  if (!workspace.analyst.review || (!isSetUp && editor.stop.number === 0)) return null;
  return html`<h2>${own.problem}</h2>
    ${isSetUp ? markingView(workspace) : ''}
    ${editor.stop.number > 0 ? button(own.newProblem, begin) : ''}`;
}
