import type { Color } from '../../core/color.js';
import type { Place } from '../../core/scene.js';
import { Editor } from '../../records/edit/editor.js';
import { toggleLabel, toggleShape, type Shape } from '../../records/edit/tools.js';
import { RecordError } from '../../records/errors.js';
import { transcriptAt } from '../../records/transcript.js';
import { hasSetup, mainLine, type GameRecord, type Path } from '../../records/tree.js';
import type { FoundMistake } from '../../review/game-review.js';
import type { Analyst } from './analyst.js';
import { exerciseOf, Findings } from './findings.js';
import { Inquirer } from './inquiry/inquirer.js';
import { Keeper } from './keeper.js';
import { summaryOf, type Summary } from './library/entry.js';
import type { KeptRecord } from './library/records.js';
import { Retry } from './retry.js';
import { canSetUp, erase, isGo, putPiece, putStone } from './setup.js';
import type { Notice } from './words/en.js';

export type Tool = 'play' | Color | 'erase' | Shape | 'label';
export type Tab = 'review' | 'report' | 'edit' | 'details' | 'export';

/** How the screen stands. */
interface View {
  tab: Tab;
  /** Where the tabs are in a sheet, it is pulled up. */
  isSheetOpen: boolean;
  tool: Tool;
  /** What the label tool writes; with nothing, the next letter. */
  label: string;
  showsMoreCandidates: boolean;
  /** The candidates whose line is on the board: the one pointed at, or else the one chosen. */
  pointedAt?: string;
  chosen?: string;
  notice?: Notice;
  /** Where a tool was just used, for a screen reader to be told what is there now. */
  picked?: Place;
  /** The link to the record as it now is, once it has been asked for. */
  link?: string;
  exportsAnalysis: boolean;
}

export const isSetupTool = (tool: Tool): boolean => ['black', 'white', 'erase'].includes(tool);

/** One record under study, and all that the player is doing with it. */
export class Workspace {
  readonly editor: Editor;
  readonly keeper: Keeper;
  readonly findings: Findings;
  readonly inquirer: Inquirer;
  view: Readonly<View>;
  mainLine: Path;
  summary: Summary;
  retry?: Retry;
  onChange = (): void => {};
  onProgress = (): void => {};

  private retried?: FoundMistake;

  constructor({ entry, place, analysis }: KeptRecord, record: GameRecord) {
    const editor = (this.editor = new Editor(record));
    if (place) editor.goToBookmark(place);
    this.mainLine = mainLine(record.root);
    this.summary = summaryOf(record);
    this.keeper = new Keeper(entry, editor);
    this.findings = new Findings(editor, this.keeper, analysis, () => this.onProgress());
    this.inquirer = new Inquirer({
      transcript: () =>
        this.analyst.review && !this.retry ? transcriptAt(record, editor.path) : undefined,
      onChange: () => this.onChange(),
      keepsEstimating: true,
    });
    // An empty board is there to be written on.
    const isEmpty = record.root.children.length === 0 && entry.fileName === '';
    this.view = {
      tab: (place?.isEditing ?? isEmpty) ? 'edit' : 'review',
      isSheetOpen: false,
      tool: 'play',
      label: '',
      showsMoreCandidates: false,
      exportsAnalysis: false,
    };
  }

  get analyst(): Analyst {
    return this.findings.analyst;
  }

  /** The mistake made at the node on the board, whoever made it. */
  get mistakeHere(): FoundMistake | undefined {
    const { node } = this.editor;
    return this.analyst.review?.mistakes.find(({ ply }) => this.mainLine[ply.depth] === node);
  }

  get activeTool(): Tool {
    const { tab, tool } = this.view;
    const isUsable = tab === 'edit' && (!isSetupTool(tool) || canSetUp(this.editor));
    return isUsable && !this.retry ? tool : 'play';
  }

  /** The colour of the blocks or balls that are being set up. They are placed as moves are. */
  get placing(): Color | undefined {
    const tool = this.activeTool;
    return (tool === 'black' || tool === 'white') && !isGo(this.editor) ? tool : undefined;
  }

  set(change: Partial<View>): void {
    this.view = { ...this.view, notice: undefined, picked: undefined, ...change };
    this.keeper.keepPlace(this.view.tab === 'edit');
    this.analyst.follow();
    this.inquirer.follow();
    this.onChange();
  }

  /** Moves about, changing nothing in the record. */
  browse(move: (editor: Editor) => void): void {
    move(this.editor);
    this.retry = undefined;
    this.set({ pointedAt: undefined, chosen: undefined });
  }

  step(by: number): void {
    if (this.retry) this.retry.step(by);
    else this.browse((editor) => editor.step(by));
  }

  goToDepth(depth: number): void {
    this.browse((editor) => editor.goTo(this.mainLine.slice(0, depth + 1)));
  }

  goToNextMistake(): void {
    const { mistakes } = this.findings;
    const next = mistakes.find(({ ply }) => ply.number > this.editor.stop.number) ?? mistakes[0];
    if (next) this.goToDepth(next.ply.depth);
    else this.set({ notice: 'noMistakeYet' });
  }

  edit(change: (editor: Editor) => void): void {
    const { editor } = this;
    const { revision } = editor;
    change(editor);
    if (editor.revision !== revision) {
      this.mainLine = mainLine(editor.record.root);
      this.summary = summaryOf(editor.record);
      this.keeper.keepEdit();
      this.analyst.noticeEdit();
    }
    const link = editor.revision === revision ? this.view.link : undefined;
    this.set({ link, pointedAt: undefined, chosen: undefined });
  }

  /** Uses the tool in hand on a place. */
  pick(place: Place): void {
    const [tool, label] = [this.activeTool, this.view.label.trim()];
    try {
      this.edit((editor) => {
        const [{ surface }, { properties }] = [editor.stop.scene, editor.node];
        if (tool === 'black' || tool === 'white') putStone(editor, place, tool);
        else if (tool === 'erase') erase(editor, place);
        else if (tool === 'label') editor.mark(toggleLabel(surface, properties, place, label));
        else if (tool !== 'play') editor.mark(toggleShape(surface, properties, place, tool));
      });
      this.set({ picked: place });
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      this.set({ notice: 'cannotStand' });
    }
  }

  /** Only under Edit can a move make the game longer. Elsewhere it is a variation. */
  play(move: string): void {
    const { retry, placing } = this;
    if (retry) return retry.play(move);
    this.edit((editor) => {
      if (placing) putPiece(editor, move, placing);
      else if (this.view.tab === 'edit') editor.play(move);
      else editor.addLine([move]);
    });
  }

  openRetry(mistake: FoundMistake, how: 'try' | 'show'): void {
    this.inquirer.ask();
    this.goToDepth(mistake.ply.depth);
    this.retried = mistake;
    this.retry = new Retry(exerciseOf(mistake), () => this.onChange());
    if (how === 'show') this.retry.show('better');
    else this.retry.tryAgain();
  }

  closeRetry(): void {
    this.browse(() => {});
  }

  /** A move in the root, or beside setup, has no node before it that a variation could start from. */
  get canKeepRetry(): boolean {
    const depth = this.retried?.ply.depth ?? 0;
    return depth > 0 && !hasSetup(this.mainLine[depth]);
  }

  /** Adds the line on the retry's board to the record, and goes back to the record at its start. */
  keepRetry(): void {
    const { retry, retried } = this;
    if (!retry || !retried) return;
    this.goToDepth(retried.ply.depth - 1);
    this.edit((editor) => editor.addLine(retry.moves));
  }

  /** When the screen is left. */
  rest(): void {
    this.analyst.stop();
    this.inquirer.ask();
    this.keeper.flush();
  }
}
