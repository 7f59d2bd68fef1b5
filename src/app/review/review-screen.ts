import { html, type TemplateResult } from 'lit';
import type { RecordNode } from '../../records/tree.js';
import { icon, stepButtons, type Content, type Shown } from '../../ui/index.js';
import { boardWords } from '../shell/appearance.js';
import { positionView } from '../shell/board.js';
import { APP_ICONS } from '../shell/icons.js';
import { BoardScreen, passItem, recordContent } from './board-screen.js';
import { answerInReview, listenForKeys } from './keys.js';
import { reviewScene, studyScene } from './overlay.js';
import { recordToEdit } from './saved-records.js';
import { analyseButton } from './views/analysis.js';
import { saveSgf } from './views/export.js';
import { panelView } from './views/panel.js';
import { titleOf } from './views/parts.js';
import { studyView } from './views/study.js';
import { reviewWords } from './words/words.js';
import { Workspace, type Tab } from './workspace.js';

/** The graph's estimates come far faster than they are worth drawing. */
const PROGRESS_EVERY_MS = 100;

/** The record reviewed last, so that a visit to Settings loses no analysis and no undo. */
let kept: Workspace | undefined;

export function workspaceFor(id: string): Workspace | undefined {
  if (kept?.id === id && !kept.isOutdated) return kept;
  const record = recordToEdit(id);
  return record && (kept = new Workspace(id, record));
}

/** A record on the board, with its analysis and its editor. */
export class ReviewScreen extends BoardScreen {
  private connection?: AbortController;
  private marks?: { readonly key: readonly unknown[]; readonly decorate: Shown['decorate'] };
  private redrawing?: ReturnType<typeof setTimeout>;
  private shown?: { readonly tab: Tab; readonly node: RecordNode };

  constructor(
    private workspace: Workspace,
    private readonly options: { readonly back: string; readonly analyses: boolean },
  ) {
    super();
  }

  protected get heading(): string {
    return titleOf(this.workspace.editor.record);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.connection = new AbortController());
    listenForKeys(() => this.workspace, signal);
    addEventListener('pagehide', () => this.workspace.flush(), { signal });
    this.adopt(this.workspace);
    if (this.options.analyses) this.workspace.analyse(true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    this.workspace.rest();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const fresh = this.workspace.isOutdated && workspaceFor(this.workspace.id);
    if (!fresh) return;
    this.workspace.rest();
    this.adopt(fresh);
  }

  protected override render(): TemplateResult {
    const { workspace } = this;
    const { study } = workspace;
    const exits = {
      label: reviewWords().study.done,
      leave: () => workspace.browse(() => {}),
      keep: workspace.canKeepStudy ? () => workspace.keepStudy() : undefined,
    };
    const panel = study ? studyView(study, exits) : this.browsing();
    const content = this.content();
    const header = this.header(this.options.back, analyseButton(workspace));
    return positionView(content, html`${header}${panel}${this.menu(content)}`);
  }

  protected override updated(): void {
    super.updated();
    const { tab, editor } = this.workspace;
    const { shown } = this;
    this.shown = { tab, node: editor.node };
    if (shown?.node !== editor.node) this.showNode();
    // Where the panel is short, a tab that is chosen gets all of it.
    if (shown && shown.tab !== tab) this.scrollPanelTo('.work');
  }

  private showNode(): void {
    const treeNode = this.querySelector<HTMLElement>('.tree-node[aria-current]');
    const tree = treeNode?.closest('.tree');
    if (!treeNode || !tree) return;
    tree.scrollTop = treeNode.offsetTop + treeNode.offsetHeight - tree.clientHeight;
    if (this.focused?.matches('.tree-node')) treeNode.focus({ preventScroll: true });
    if (this.workspace.tab === 'review') this.scrollPanelTo('.browse');
  }

  private scrollPanelTo(part: string): void {
    const top = this.querySelector<HTMLElement>(part)?.offsetTop;
    this.querySelector('.review')?.scrollTo({ top });
  }

  private adopt(workspace: Workspace): void {
    this.workspace = workspace;
    workspace.onChange = () => this.requestUpdate();
    workspace.onProgress = () => {
      if (this.redrawing) return;
      this.redrawing = setTimeout(() => {
        this.redrawing = undefined;
        this.requestUpdate();
      }, PROGRESS_EVERY_MS);
    };
  }

  private content(): Content {
    const { workspace } = this;
    const { study, activeTool, placing } = workspace;
    return recordContent(workspace, {
      cursor: study?.editor ?? workspace.editor,
      turn: placing,
      tap:
        activeTool === 'play' || placing
          ? { kind: 'play', onMove: (move) => workspace.play(move) }
          : { kind: 'pick', onPick: (place) => workspace.pick(place) },
      keepsSecrets: study?.state.kind === 'trying',
      answer: (typed) => answerInReview(workspace, typed),
      decorate: this.decorator(),
    });
  }

  /** The board names all its cells again for a new one, so it gets one only when the marks change. */
  private decorator(): Shown['decorate'] {
    const { workspace } = this;
    const { study, tab, analyst, mistakeHere } = workspace;
    const key = [workspace, study?.state, tab, analyst.ownership, analyst.analysis, mistakeHere];
    if (!this.marks?.key.every((part, index) => part === key[index])) {
      this.marks = {
        key,
        decorate: (scene) => (study ? studyScene(study, scene) : reviewScene(workspace, scene)),
      };
    }
    return this.marks.decorate;
  }

  private browsing(): TemplateResult {
    const { workspace } = this;
    const step = (by: number): void => workspace.step(by);
    return html`${panelView(workspace)}
    ${stepButtons(boardWords(), workspace.editor, { step, slot: 'actions' })}`;
  }

  private menu(content: Content): TemplateResult {
    const { workspace } = this;
    return html`${passItem(content)}
      <button slot="menu" class="menu-item" @click=${() => saveSgf(workspace)}>
        ${icon(APP_ICONS.download)}${reviewWords().export.sgf}
      </button>`;
  }
}

customElements.define('kokyu-review', ReviewScreen);
