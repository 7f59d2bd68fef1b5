import { html, type TemplateResult } from 'lit';
import { reviewWords } from '../words/words.js';
import type { Tab, Workspace } from '../workspace.js';
import { analysisView } from './analysis.js';
import { detailsView } from './details.js';
import { editView } from './edit.js';
import { exportView } from './export.js';
import { graphView } from './graph.js';
import { storyView } from './story.js';
import { treeView } from './tree.js';

const TABS: Readonly<Record<Tab, (workspace: Workspace) => unknown>> = {
  review: analysisView,
  edit: editView,
  details: detailsView,
  export: exportView,
};

/** Buttons rather than ARIA tabs, which would take the arrow keys away from stepping. */
function tabsView(workspace: Workspace): TemplateResult {
  const tabView = (tab: Tab): TemplateResult =>
    html`<button aria-pressed=${tab === workspace.tab} @click=${() => workspace.set({ tab })}>
      ${reviewWords().tabs[tab]}
    </button>`;
  return html`<div class="tabs">${(Object.keys(TABS) as Tab[]).map(tabView)}</div>`;
}

/** All that stands beside the board, or under it. */
export function panelView(workspace: Workspace): TemplateResult {
  return html`<div slot="panel" class="review ${workspace.editor.stop.position.game}">
    <div class="browse">${graphView(workspace)} ${treeView(workspace)} ${storyView(workspace)}</div>
    <div class="work">
      ${tabsView(workspace)}
      <div class="tab">${TABS[workspace.tab](workspace)}</div>
    </div>
  </div>`;
}
