import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { classesOf, icon } from '../../../ui/index.js';
import type { StudyLayout } from '../layout.js';
import { reviewWords } from '../words/words.js';
import type { Tab, Workspace } from '../workspace.js';
import { analysisView } from './analysis.js';
import { detailsView } from './details.js';
import { editView } from './edit.js';
import { exportView } from './export.js';
import { graphView } from './graph.js';
import { reportView } from './report.js';
import { storyView } from './story.js';
import { treeView } from './tree.js';

const TABS: Readonly<Record<Tab, (workspace: Workspace) => unknown>> = {
  review: analysisView,
  report: reportView,
  edit: editView,
  details: detailsView,
  export: exportView,
};

const CHEVRONS = { up: 'm5 15 7-7 7 7', down: 'm5 9 7 7 7-7' };
const SWIPE_PX = 24;

/** A finger that slides up or down on the tabs pulls the sheet with it. */
function pullSheet(workspace: Workspace, press: PointerEvent): void {
  const pulling = new AbortController();
  const { signal } = pulling;
  const follow = ({ clientY }: PointerEvent): void => {
    if (Math.abs(clientY - press.clientY) < SWIPE_PX) return;
    pulling.abort();
    workspace.set({ isSheetOpen: clientY < press.clientY });
  };
  addEventListener('pointermove', follow, { signal });
  for (const end of ['pointerup', 'pointercancel'])
    addEventListener(end, () => pulling.abort(), { signal });
}

/** Buttons rather than ARIA tabs, which would take the arrow keys away from stepping. */
function tabsView(workspace: Workspace, { hasSheet, isCramped }: StudyLayout): TemplateResult {
  const { tabs: labels, sheet } = reviewWords();
  const { view, analyst } = workspace;
  const { isSheetOpen } = view;
  const hasReport = view.tab === 'report' || analyst.review?.searchedMoves;
  const tabs = (Object.keys(TABS) as Tab[]).filter((tab) => tab !== 'report' || hasReport);
  const tabView = (tab: Tab): TemplateResult =>
    html`<button
      aria-pressed=${tab === view.tab}
      @click=${() => workspace.set({ tab, isSheetOpen: isSheetOpen || isCramped })}
    >
      ${labels[tab]}
    </button>`;
  const handle = html`<button
    class="handle"
    aria-label=${isSheetOpen ? sheet.close : sheet.open}
    aria-expanded=${isSheetOpen}
    @click=${() => workspace.set({ isSheetOpen: !isSheetOpen })}
  >
    ${icon(CHEVRONS[isSheetOpen ? 'down' : 'up'])}
  </button>`;
  return html`<div
    class="tabs"
    @pointerdown=${(press: PointerEvent) => hasSheet && pullSheet(workspace, press)}
  >
    ${repeat(tabs, (tab) => tab, tabView)} ${hasSheet ? handle : ''}
  </div>`;
}

/** All that stands beside the board, or under it. Each part has its own area of the layout. */
export function panelView(
  workspace: Workspace,
  layout: StudyLayout,
  columns: number,
): TemplateResult {
  const { tab, isSheetOpen } = workspace.view;
  const { name, hasSheet, isCramped } = layout;
  const isFolded = isCramped && !isSheetOpen;
  const tree = treeView(workspace, { columns, rows: name === 'wide' ? 3 : 2, needsFork: hasSheet });
  const hasGraph = !(name === 'low' && isSheetOpen);
  return html`<div slot="panel" class="review ${name}">
    ${hasGraph ? graphView(workspace) : ''} ${hasSheet ? '' : tree}
    <div class="work ${classesOf({ 'in-sheet': hasSheet, folded: isFolded })}">
      ${tabsView(workspace, layout)}
      <div class="tab">
        ${storyView(workspace, isFolded)}
        ${hasSheet && !isFolded && (tab === 'review' || tab === 'edit') ? tree : ''}
        ${isFolded ? '' : TABS[tab](workspace)}
      </div>
    </div>
  </div>`;
}
