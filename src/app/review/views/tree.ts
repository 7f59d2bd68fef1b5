import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { treeWindow, type TreeCell } from '../../../records/edit/tree-window.js';
import { isEndMark } from '../../../records/tree.js';
import { GRADE_SIGNS } from '../../../review/grade.js';
import { commentOn, RECORD_WORDS } from '../../../ui/index.js';
import { boardWords, language } from '../../shell/appearance.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';
import { nameAt } from './parts.js';

const CELL_PX = 44;

/** How many columns the tree on a screen has room for, if it is there. */
export function treeColumnsIn(screen: Element): number {
  return Math.floor((screen.querySelector('.tree')?.clientWidth ?? 0) / CELL_PX);
}

/** From the parent's centre down to the cell's row, then across. A cell is one unit square. */
function edgeTo({ parent, column, row }: TreeCell): string {
  if (!parent) return '';
  const bend = row === parent.row ? '' : `V${row}q0 .5 .5 .5`;
  return `M${parent.column + 0.5} ${parent.row + 0.5}${bend}H${column + 0.5}`;
}

function nodeView(
  workspace: Workspace,
  cell: TreeCell,
  topRow: number,
  go: () => void,
): TemplateResult {
  const { editor, analyst, mainLine } = workspace;
  const { record, analysis } = reviewWords();
  const { node, number, row, column } = cell;
  const named = editor.nameMove(node);
  const grade = analyst.review?.mistakes.find(({ ply }) => mainLine[ply.depth] === node)?.grade;
  const hasComment = commentOn(node) !== '';
  const { start, noMove } = RECORD_WORDS[language()];
  const unnamed = node === editor.record.root ? start : isEndMark(node) ? record.endedHere : noMove;
  const label = [
    named ? record.node(number, named.color, nameAt(editor, named.move)) : unnamed,
    ...(grade ? [analysis.grades[grade]] : []),
    ...(hasComment ? [record.hasComment] : []),
  ];
  const place = (element?: Element): void =>
    (element as HTMLElement | undefined)?.style.setProperty(
      'grid-area',
      `${row - topRow + 1}/${column + 1}`,
    );
  return html`<button
    class="tree-node ${named?.color ?? (isEndMark(node) ? 'end' : 'none')} ${hasComment ? 'noted' : ''}"
    aria-label=${boardWords().list(label)}
    aria-current=${node === editor.node ? 'step' : nothing}
    tabindex=${node === editor.node ? 0 : -1}
    ${ref(place)}
    @click=${go}
  >
    <i class="chip" data-number=${named ? number : ''}></i>
    ${grade ? html`<i class="grade ${grade}" data-sign=${GRADE_SIGNS[grade]}></i>` : ''}
  </button>`;
}

export interface TreeRoom {
  readonly columns: number;
  readonly rows: number;
  /** Where room is short, a plain line of moves is not worth it. */
  readonly needsFork?: boolean;
}

/** The moves around the present one. It is one tab stop, and the arrows move through it. */
export function treeView(workspace: Workspace, room: TreeRoom): TemplateResult | null {
  const { editor } = workspace;
  const { cells, rows: allRows, pathTo } = treeWindow(editor, room.columns);
  if (cells.length === 1 || (room.needsFork && allRows === 1)) return null;
  const rows = Math.min(allRows, room.rows);
  const here = cells.find(({ node }) => node === editor.node)?.row ?? 0;
  const topRow = Math.max(0, Math.min(here - Math.floor((rows - 1) / 2), allRows - rows));
  const inSight = cells.filter(({ row }) => row >= topRow && row < topRow + rows);
  const view = (cell: TreeCell): TemplateResult =>
    nodeView(workspace, cell, topRow, () => workspace.browse((it) => it.goTo(pathTo(cell))));
  const divide = (element?: Element): void =>
    (element as HTMLElement | undefined)?.style.setProperty('--columns', `${room.columns}`);
  return html`<div class="tree" role="group" aria-label=${reviewWords().record.tree} ${ref(divide)}>
    <svg
      viewBox="0 ${topRow} ${room.columns} ${rows}"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d=${cells.map(edgeTo).join('')} />
    </svg>
    ${repeat(inSight, ({ node }) => node, view)}
  </div>`;
}
