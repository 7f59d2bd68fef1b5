import type { Color } from '../../core/color.js';
import type { Place } from '../../core/scene.js';
import { Editor } from '../../records/edit/editor.js';
import { toggleLabel, toggleShape, type Shape } from '../../records/edit/tools.js';
import { RecordError } from '../../records/errors.js';
import { writeSgf } from '../../records/sgf/write.js';
import { hasSetup, mainLine, type GameRecord, type Path } from '../../records/tree.js';
import type { FoundMistake } from '../../review/game-review.js';
import type { Exercise } from '../../review/practice.js';
import { newId } from '../storage/collection.js';
import { Analyst } from './analyst.js';
import { MistakeCollector } from './mistake-collector.js';
import { LARGE_SGF } from './saved-records.js';
import { canSetUp, erase, isGo, putPiece, putStone } from './setup.js';
import { storedRecords, type Player } from './stored.js';
import { Study } from './study.js';
import type { Notice } from './words/en.js';

export type Tool = 'play' | Color | 'erase' | Shape | 'label';
export type Tab = 'review' | 'edit' | 'details' | 'export';

type Choice = 'tab' | 'tool' | 'label' | 'notice' | 'picked' | 'link' | 'exportsAnalysis';

/** Writing out a large record takes long enough to be felt, so it waits for a pause. */
const LARGE_SAVE_DELAY_MS = 1000;

const exerciseOf = ({ ply: _ply, before, ...mistake }: FoundMistake): Exercise => ({
  before,
  mistake,
});

export const isSetupTool = (tool: Tool): boolean => ['black', 'white', 'erase'].includes(tool);

/** One record under review, and all that the player is doing with it. */
export class Workspace {
  readonly editor: Editor;
  readonly analyst: Analyst;
  mainLine: Path;
  study?: Study;
  player: Player;
  tab: Tab = 'review';
  tool: Tool = 'play';
  /** What the label tool writes; with nothing, the next letter. */
  label = '';
  notice?: Notice;
  /** Where a tool was just used, for a screen reader to be told what is there now. */
  picked?: Place;
  /** The link to the record as it now is, once it has been asked for. */
  link?: string;
  exportsAnalysis = false;
  onChange = (): void => {};
  onProgress = (): void => {};

  private studied?: FoundMistake;
  private readonly collector = new MistakeCollector();
  private collected = '';
  /** The stored text that the editor's record stands for. */
  private sgf?: string;
  private saving?: ReturnType<typeof setTimeout>;

  constructor(
    readonly id: string,
    record: GameRecord,
  ) {
    const stored = storedRecords.get(id);
    this.sgf = stored?.sgf;
    this.player = stored?.player ?? 'both';
    this.editor = new Editor(record);
    this.mainLine = mainLine(record.root);
    this.analyst = new Analyst(this.editor, () => this.noticeAnalysis());
  }

  /** Whether another tab has edited the record since. */
  get isOutdated(): boolean {
    const stored = storedRecords.get(this.id);
    return stored !== undefined && stored.sgf !== this.sgf;
  }

  /** The mistakes of the player whom the review is about. */
  get mistakes(): FoundMistake[] {
    const all = this.analyst.review?.mistakes ?? [];
    return all.filter(({ color }) => this.player === 'both' || color === this.player);
  }

  get keyMoves(): FoundMistake[] {
    return this.analyst.review?.keyMoves(this.mistakes) ?? [];
  }

  /** The mistake made at the node on the board, whoever made it. */
  get mistakeHere(): FoundMistake | undefined {
    const { node } = this.editor;
    return this.analyst.review?.mistakes.find(({ ply }) => this.mainLine[ply.depth] === node);
  }

  get activeTool(): Tool {
    const isUsable = this.tab === 'edit' && (!isSetupTool(this.tool) || canSetUp(this.editor));
    return isUsable && !this.study ? this.tool : 'play';
  }

  /** The colour of the blocks or balls that are being set up. They are placed as moves are. */
  get placing(): Color | undefined {
    const tool = this.activeTool;
    return (tool === 'black' || tool === 'white') && !isGo(this.editor) ? tool : undefined;
  }

  set(change: Partial<Pick<Workspace, Choice>>): void {
    Object.assign(this, { notice: undefined, picked: undefined }, change);
    this.refresh();
  }

  /** Moves about, changing nothing in the record. */
  browse(move: (editor: Editor) => void): void {
    move(this.editor);
    this.study = undefined;
    this.set({});
  }

  step(by: number): void {
    if (this.study) this.study.step(by);
    else this.browse((editor) => editor.step(by));
  }

  goToDepth(depth: number): void {
    this.browse((editor) => editor.goTo(this.mainLine.slice(0, depth + 1)));
  }

  goToNextMistake(): void {
    const { mistakes } = this;
    const next = mistakes.find(({ ply }) => ply.number > this.editor.stop.number) ?? mistakes[0];
    if (next) this.goToDepth(next.ply.depth);
    else this.set({ notice: 'noMistakeYet' });
  }

  edit(change: (editor: Editor) => void): void {
    const { editor } = this;
    const { revision } = editor;
    change(editor);
    if (editor.revision === revision) return this.set({});
    this.mainLine = mainLine(editor.record.root);
    this.analyst.noticeEdit();
    clearTimeout(this.saving);
    if ((this.sgf?.length ?? Infinity) < LARGE_SGF / 10) this.save();
    else this.saving = setTimeout(() => this.save(), LARGE_SAVE_DELAY_MS);
    this.set({ link: undefined });
  }

  /** Uses the tool in hand on a place. */
  pick(place: Place): void {
    const { activeTool: tool, label } = this;
    try {
      this.edit((editor) => {
        const [{ surface }, { properties }] = [editor.stop.scene, editor.node];
        if (tool === 'black' || tool === 'white') putStone(editor, place, tool);
        else if (tool === 'erase') erase(editor, place);
        else if (tool === 'label')
          editor.mark(toggleLabel(surface, properties, place, label.trim()));
        else if (tool !== 'play') editor.mark(toggleShape(surface, properties, place, tool));
      });
      this.set({ picked: place });
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      this.set({ notice: 'cannotStand' });
    }
  }

  play(move: string): void {
    const { study, placing } = this;
    if (study) study.play(move);
    else this.edit((editor) => (placing ? putPiece(editor, move, placing) : editor.play(move)));
  }

  choosePlayer(player: Player): void {
    this.player = player;
    storedRecords.update(this.id, (stored) => stored && { ...stored, player });
    this.noticeAnalysis();
  }

  openStudy(mistake: FoundMistake, how: 'try' | 'show'): void {
    this.goToDepth(mistake.ply.depth);
    this.studied = mistake;
    this.study = new Study(exerciseOf(mistake), () => this.refresh());
    if (how === 'show') this.study.show('better');
    else this.study.tryAgain();
  }

  /** A move in the root, or beside setup, has no node before it that a variation could start from. */
  get canKeepStudy(): boolean {
    const depth = this.studied?.ply.depth ?? 0;
    return depth > 0 && !hasSetup(this.mainLine[depth]);
  }

  /** Adds the line on the study's board to the record, and goes back to the record at its start. */
  keepStudy(): void {
    const { study, studied } = this;
    if (!study || !studied) return;
    this.goToDepth(studied.ply.depth - 1);
    this.edit((editor) => editor.addLine(study.moves));
  }

  analyse(isWanted: boolean): void {
    if (isWanted) this.analyst.start();
    else this.analyst.stop();
    this.set({});
  }

  showOwnership(isWanted: boolean): void {
    this.analyst.showsOwnership = isWanted;
    this.set({});
  }

  /** Saves whatever still waits to be. */
  flush(): void {
    if (this.saving) this.save();
  }

  /** When the screen is left. */
  rest(): void {
    this.analyst.stop();
    this.flush();
  }

  private save(): void {
    clearTimeout(this.saving);
    this.saving = undefined;
    const { player, sgf: before, isOutdated } = this;
    const sgf = writeSgf([this.editor.record]);
    const edited = { version: 1, updatedAt: Date.now(), sgf, edited: true, player } as const;
    // Where another tab has edited it too, both are kept.
    if (isOutdated) return storedRecords.set(newId(), edited);
    this.sgf = sgf;
    storedRecords.update(this.id, (stored) => (!stored || stored.sgf === before ? edited : stored));
  }

  private noticeAnalysis(): void {
    const stage = this.analyst.review?.stage;
    const { keyMoves } = this;
    const numbers = keyMoves.map(({ ply }) => ply.number).join();
    if ((stage === 'all' || stage === 'done') && numbers !== this.collected) {
      this.collected = numbers;
      this.collector.keep(keyMoves.map((mistake) => exerciseOf(mistake)));
    }
    this.onProgress();
  }

  private refresh(): void {
    this.analyst.follow();
    this.onChange();
  }
}
