import { html, type TemplateResult } from 'lit';
import { renderDiagram } from '../../../board/svg/diagram.js';
import { RecordError } from '../../../records/errors.js';
import { writeMargoList } from '../../../records/formats/margo-list.js';
import { LinkError, packSgf } from '../../../records/link.js';
import { writeSgf } from '../../../records/sgf/write.js';
import { copyTree, mainLine } from '../../../records/tree.js';
import { annotate } from '../../../review/annotate.js';
import { narrate } from '../../../ui/index.js';
import { boardWords } from '../../shell/appearance.js';
import { download, fileNameOf } from '../../shell/download.js';
import { switchField } from '../../shell/fields.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';
import { button, titleOf, voiceAt } from './parts.js';

function sgfOf({ editor, analyst: { review }, view }: Workspace): string {
  if (!view.exportsAnalysis || !review) return writeSgf([editor.record]);
  const root = copyTree(editor.record.root);
  annotate(mainLine(root), review, voiceAt(editor));
  return writeSgf([{ ...editor.record, root }]);
}

function fileName({ summary, keeper }: Workspace, ending: string): string {
  const own = keeper.entry.fileName.replace(/^.*\//, '').replace(/\.\w+(?=( #\d+)?$)/, '');
  return fileNameOf(own || titleOf(summary)) + ending;
}

export function saveSgf(workspace: Workspace): void {
  download(fileName(workspace, '.sgf'), sgfOf(workspace), 'application/x-go-sgf');
}

function saveSvg(workspace: Workspace): void {
  const { editor } = workspace;
  const { scene, number } = editor.stop;
  const surface = boardWords().coordinates(scene.surface);
  const svg = renderDiagram({ ...scene, surface }, { title: narrate(boardWords(), editor) });
  download(fileName(workspace, `-${number}.svg`), svg, 'image/svg+xml');
}

function saveMoveList(workspace: Workspace): void {
  try {
    download(fileName(workspace, '.txt'), writeMargoList(workspace.editor.record), 'text/plain');
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    workspace.set({ notice: 'noMoveList' });
  }
}

async function copyLink(workspace: Workspace): Promise<void> {
  let link: string | undefined;
  try {
    link = new URL(`#/review/link/${await packSgf(sgfOf(workspace))}`, location.href).href;
    await navigator.clipboard.writeText(link);
    workspace.set({ link, notice: 'copied' });
  } catch (error) {
    // A page served over plain HTTP has no clipboard.
    workspace.set({ link, notice: error instanceof LinkError ? 'tooLongForLink' : 'copyByHand' });
  }
}

export function exportView(workspace: Workspace): TemplateResult {
  const { analyst, summary, keeper } = workspace;
  const { exportsAnalysis, link } = workspace.view;
  const own = reviewWords().export;
  const withAnalysis = switchField({
    label: own.withAnalysis,
    help: own.withAnalysisHelp,
    value: exportsAnalysis,
    change: (value) => workspace.set({ exportsAnalysis: value, link: undefined }),
  });
  const select = ({ target }: Event): void => (target as HTMLInputElement).select();
  const linkField = html`<label class="text">
    <span>${own.linkField}</span><input readonly .value=${link ?? ''} @focus=${select} />
  </label>`;
  return html`${button(own.sgf, () => saveSgf(workspace), 'tinted')}
    ${button(own.link, () => void copyLink(workspace))} ${link ? linkField : ''}
    ${analyst.review?.mistakes.length ? withAnalysis : ''}
    ${summary.game === 'margo' ? button(own.moveList, () => saveMoveList(workspace)) : ''}
    ${button(own.svg, () => saveSvg(workspace))}
    <a class="button" href="#/review/figures/${keeper.entry.id}">${own.figures}</a>`;
}
