import { html, type TemplateResult } from 'lit';
import { COLORS } from '../../core/color.js';
import type { RecordNode } from '../../records/tree.js';
import { icon, stepButtons, type Content, type Shown } from '../../ui/index.js';
import { boardWords } from '../shell/appearance.js';
import { BackStop } from '../shell/back-stop.js';
import { positionView } from '../shell/board.js';
import { APP_ICONS } from '../shell/icons.js';
import { BoardScreen } from './board-screen.js';
import { answerInReview, listenForKeys } from './keys.js';
import { onLibraryChange } from './library/database.js';
import { retryScene, reviewScene } from './overlay.js';
import { analyseButton } from './views/analysis.js';
import { playOnItem } from './views/questions.js';
import { saveSgf } from './views/export.js';
import { panelView } from './views/panel.js';
import { titleOf } from './views/parts.js';
import { retryView } from './views/retry.js';
import { treeColumnsIn } from './views/tree.js';
import { reviewWords } from './words/words.js';
import type { Tab, Workspace } from './workspace.js';
import { workspaceFor } from './workspaces.js';

/** The graph's estimates come far faster than they are worth drawing. */
const PROGRESS_EVERY_MS = 100;

/** A record on the board, with its analysis and its editor. */
export class ReviewScreen extends BoardScreen {
  private connection?: AbortController;
  private marks?: { readonly key: readonly unknown[]; readonly decorate: Shown['decorate'] };
  private redrawing?: ReturnType<typeof setTimeout>;
  private shown?: { readonly tab: Tab; readonly node: RecordNode };
  private treeColumns = 7;

  constructor(
    private workspace: Workspace,
    private readonly options: { readonly back: string; readonly analyses: boolean },
  ) {
    super();
    this.addController(
      new BackStop({
        isOpen: () => this.workspace.retry !== undefined,
        close: () => this.workspace.closeRetry(),
      }),
    );
  }

  protected get heading(): string {
    return titleOf(this.workspace.summary, this.workspace.keeper.entry.fileName);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.connection = new AbortController());
    listenForKeys(() => this.workspace, signal);
    addEventListener('pagehide', () => this.workspace.keeper.flush(), { signal });
    onLibraryChange(() => void this.noticeOtherTabs(), signal);
    this.adopt(this.workspace);
    this.workspace.keeper.amend({ usedAt: Date.now() });
    if (this.options.analyses && !this.workspace.analyst.isDone) this.analyse();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    this.workspace.rest();
  }

  protected override render(): TemplateResult {
    const { workspace } = this;
    const { retry, inquirer } = workspace;
    const content = inquirer.over(this.content());
    if (retry) {
      const leave = (): void => workspace.closeRetry();
      const keep = workspace.canKeepRetry ? () => workspace.keepRetry() : undefined;
      const panel = retryView(retry, { label: reviewWords().retry.done, leave, keep });
      return positionView(content, html`${this.header(leave)}${panel}${this.boardItems(content)}`);
    }
    const step = (by: number): void => workspace.step(by);
    return positionView(
      content,
      html`${this.header(
          this.options.back,
          analyseButton(workspace, () => this.analyse()),
        )}
        ${panelView(workspace, this.layout, this.treeColumns)}
        ${stepButtons(boardWords(), workspace.editor, { step, slot: 'actions' })}
        ${this.boardItems(content)} ${inquirer.menuItems()} ${playOnItem(workspace)}
        <button slot="menu" class="menu-item" @click=${() => saveSgf(workspace)}>
          ${icon(APP_ICONS.download)}${reviewWords().export.sgf}
        </button>`,
    );
  }

  protected override updated(): void {
    super.updated();
    const { view, editor } = this.workspace;
    const { shown } = this;
    this.shown = { tab: view.tab, node: editor.node };
    const hasMoved = shown?.node !== editor.node;
    if (hasMoved && this.focused?.matches('.tree-node'))
      this.querySelector<HTMLElement>('.tree-node[aria-current]')?.focus({ preventScroll: true });
    // What is said of a move stands at the top of the panel.
    if (shown?.tab !== view.tab || (hasMoved && view.tab === 'review'))
      this.querySelector('.tab')?.scrollTo({ top: 0 });
    const columns = treeColumnsIn(this);
    if (!columns || columns === this.treeColumns) return;
    this.treeColumns = columns;
    this.requestUpdate();
  }

  /** Where the panel is out of sight, it comes up to show what is found. */
  private analyse(): void {
    const { workspace, layout } = this;
    const hasMoves = Boolean(workspace.analyst.review?.plies.length);
    workspace.analyst.start();
    workspace.set({
      tab: 'review',
      isSheetOpen: workspace.view.isSheetOpen || (layout.isCramped && hasMoves),
    });
  }

  private async noticeOtherTabs(): Promise<void> {
    const { keeper } = this.workspace;
    const fresh = (await keeper.isOutdated()) && (await workspaceFor(keeper.entry.id));
    if (!fresh || fresh === this.workspace || !this.isConnected) return;
    this.workspace.rest();
    this.adopt(fresh);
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
    if (workspace.analyst.isDone) workspace.analyst.start();
    this.requestUpdate();
  }

  private content(): Content {
    const { workspace, layout } = this;
    const { retry, activeTool, placing, summary } = workspace;
    const isPulledUp = layout.hasSheet && workspace.view.isSheetOpen;
    const [black, white] = COLORS.map((color) =>
      [summary.players[color], summary.ranks[color]].join(' ').trim(),
    );
    return this.recordContent(workspace, {
      cursor: retry?.editor ?? workspace.editor,
      turn: placing,
      names: { black, white },
      mode: retry ? 'retrying' : isPulledUp ? 'pulled-up' : 'browsing',
      tap:
        activeTool === 'play' || placing
          ? { kind: 'play', onMove: (move) => workspace.play(move) }
          : { kind: 'pick', onPick: (place) => workspace.pick(place) },
      keepsSecrets: retry?.state.kind === 'trying',
      answer: (typed) => answerInReview(workspace, typed),
      decorate: this.decorator(),
    });
  }

  /** The board names all its cells again for a new one, so it gets one only when the marks change. */
  private decorator(): Shown['decorate'] {
    const { workspace } = this;
    const { retry, view, analyst, mistakeHere, inquirer } = workspace;
    const key = [workspace, retry?.state, view, analyst.analysis, mistakeHere, inquirer.kind];
    if (!this.marks?.key.every((part, index) => part === key[index])) {
      this.marks = {
        key,
        decorate: (scene) => (retry ? retryScene(retry, scene) : reviewScene(workspace, scene)),
      };
    }
    return this.marks.decorate;
  }
}

customElements.define('kokyu-review', ReviewScreen);
