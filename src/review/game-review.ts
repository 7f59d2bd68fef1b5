import { COLORS } from '../core/color.js';
import type { Estimate, EngineClient, Report } from '../engine/engine-client.js';
import { sidesOf } from '../games/go/options.js';
import type { FilledOptions } from '../games/registry.js';
import type { Step, Transcript } from '../games/transcript.js';
import { moveNamer, type NamedMove } from '../records/replay.js';
import { transcriptAt } from '../records/transcript.js';
import { mainLine, pathToMove, type GameTree, type Path } from '../records/tree.js';
import { PROFILES } from './games/index.js';
import { gradeOf, importance, severity } from './grade.js';
import { benefitOfDoubt, lessMargin } from './margin.js';
import { analyzeWith, costOf, findMistake, unmarkedLoss, withMove } from './mistake.js';
import type { Analyze, Mistake } from './mistake.js';

/** No real game is longer; beyond it a record can be browsed but has no graph. */
export const MOST_MOVES = 1000;

/** One move of the main line. */
export interface Ply extends NamedMove {
  /** From 1. */
  readonly number: number;
  /** Its index in the line's nodes, and in the transcript's steps. */
  readonly depth: number;
  readonly step: number;
}

export interface FoundMistake extends Mistake {
  readonly ply: Ply;
  /** The game up to the move. */
  readonly before: Transcript;
}

/** What the search found of one move. */
export interface Finding<M extends Mistake = Mistake> {
  /** The points that it lost. */
  readonly loss: number;
  readonly mistake?: M;
}

/** A review as plain data, with the line that it is of. */
export interface SavedReview {
  readonly options: string;
  readonly steps: readonly string[];
  readonly estimates: readonly Estimate[];
  /** One for each move, `null` where it has not been searched. */
  readonly findings: readonly (Finding | null)[];
}

/** `graph`: a first look at each position. `suspects`: its steepest falls. `all`: every move. */
export type Stage = 'graph' | 'suspects' | 'all' | 'done';

export interface RunOptions {
  /** For each position that is searched. */
  readonly visits?: number;
  readonly signal?: AbortSignal;
  /** Searches these moves and nothing else. Such runs may overlap, each with its own engine. */
  readonly only?: readonly Ply[];
  onProgress?(): void;
}

const KEY_MOVES = 3;
const SUSPECTS = 8;

export function usualVisits({ game, size }: FilledOptions): number {
  return PROFILES[game].visits(sidesOf(size));
}

const keyOfStep = (step: Step): string =>
  (step.color?.[0] ?? '') + ('put' in step ? `+${step.put}` : step.move);

/** Equal for two transcripts exactly when they are. */
export function keyOf({ options, steps, turn }: Transcript): string {
  return JSON.stringify(options) + steps.map(keyOfStep).join() + turn;
}

/** The analysis of a record's main line. It fills in as it runs, and can go on after a stop. */
export class GameReview {
  readonly line: Path;
  readonly plies: readonly Ply[];
  readonly transcript: Transcript;
  /** From Black's side, by the number of moves played. */
  readonly estimates: Estimate[] = [];
  stage: Stage = 'graph';

  /** As the search found them, with their margins not yet taken off. */
  private readonly findings = new Map<Ply, Finding<FoundMistake>>();
  private verdicts?: Map<Ply, Finding<FoundMistake>>;
  private readonly searched = new Map<string, Report>();

  /**
   * Throws a `RecordError` for a board that can be shown but not played on. An earlier review is
   * taken over for as long as its line and the record's are the same.
   */
  constructor(record: GameTree, earlier?: SavedReview) {
    const nameMove = moveNamer(record);
    const whole = mainLine(record.root);
    this.line = whole.slice(0, pathToMove(record.root, MOST_MOVES).length);
    this.transcript = transcriptAt(record, this.line);
    const steps = this.transcript.steps.flatMap((step, index) => ('move' in step ? [index] : []));
    this.plies = this.line
      .flatMap((node, depth) => [nameMove(node) ?? []].flat().map((move) => ({ ...move, depth })))
      .map((move, index) => ({ ...move, number: index + 1, step: steps[index] }));
    if (earlier?.options === JSON.stringify(this.transcript.options)) this.restore(earlier);
  }

  /** How many moves have been searched. */
  get searchedMoves(): number {
    return this.findings.size;
  }

  get mistakes(): FoundMistake[] {
    return this.plies.flatMap((ply) => this.findingOf(ply)?.mistake ?? []);
  }

  findingOf(ply: Ply): Finding<FoundMistake> | undefined {
    return (this.verdicts ??= this.weighFindings()).get(ply);
  }

  /** For a move searched here. The position after the best move may have needed no search. */
  leadAfter(ply: Ply): number {
    const before = this.before(ply);
    const keys = [withMove(before, ply.move), before].map(keyOf);
    return keys.flatMap((key) => this.searched.get(key) ?? [])[0].scoreLead;
  }

  save(): SavedReview {
    const findings = this.plies.map((each): Finding | null => {
      const finding = this.findings.get(each);
      if (!finding?.mistake) return finding ?? null;
      const { ply: _ply, before: _before, ...mistake } = finding.mistake;
      return { ...finding, mistake };
    });
    const { options, steps } = this.transcript;
    const line = { options: JSON.stringify(options), steps: steps.map(keyOfStep) };
    return { ...line, estimates: [...this.estimates], findings };
  }

  /** The mistakes that mattered most, in the order of play. */
  keyMoves(among: readonly FoundMistake[] = this.mistakes): FoundMistake[] {
    const { game } = this.transcript.options;
    const ranked = among.toSorted((a, b) => importance(game, b) - importance(game, a));
    return ranked.slice(0, KEY_MOVES).sort((a, b) => a.ply.number - b.ply.number);
  }

  /** Rejects with the signal's reason when it is aborted. */
  async run(
    engineClient: EngineClient,
    { visits, signal, only, onProgress }: RunOptions = {},
  ): Promise<void> {
    const limits = { visits: visits ?? usualVisits(this.transcript.options), signal };
    const search = this.remembering(analyzeWith(engineClient, limits));
    const searchEach = async (plies: readonly Ply[]): Promise<void> => {
      for (const ply of plies.filter((each) => !this.findings.has(each))) {
        const before = this.before(ply);
        const mistake = await findMistake(search, before, ply.move, (transcript, group) =>
          engineClient.readOut(transcript, group, { signal }),
        );
        const loss = mistake?.points ?? (await unmarkedLoss(search, before, ply.move));
        this.note(ply, { loss, mistake });
        onProgress?.();
      }
    };
    if (only) return searchEach(only);
    const stages = {
      graph: () => this.drawGraph(engineClient, { signal, onProgress }),
      suspects: () => searchEach(this.suspects()),
      all: () => searchEach(this.plies),
    };
    const next = { graph: 'suspects', suspects: 'all', all: 'done' } as const;
    while (this.stage !== 'done') {
      await stages[this.stage]();
      this.stage = next[this.stage];
      onProgress?.();
    }
  }

  private note(ply: Ply, { loss, mistake }: Finding): void {
    const found = mistake && { mistake: { ...mistake, ply, before: this.before(ply) } };
    this.findings.set(ply, { loss: Math.max(0, loss), ...found });
    this.verdicts = undefined;
  }

  private weighFindings(): Map<Ply, Finding<FoundMistake>> {
    const { game } = this.transcript.options;
    const verdicts = new Map(this.findings);
    for (const color of COLORS) {
      const own = this.plies.filter((ply) => ply.color === color);
      const mistakes = own.flatMap((ply) => this.findings.get(ply)?.mistake ?? []);
      const share = benefitOfDoubt(game, mistakes, own.length);
      for (const mistake of mistakes.filter(({ margin }) => margin)) {
        const cost = lessMargin(mistake, share);
        const grade = gradeOf(game, cost);
        const graded = grade && { mistake: { ...mistake, ...cost, grade } };
        verdicts.set(mistake.ply, { loss: cost.points, ...graded });
      }
    }
    return verdicts;
  }

  private restore({ steps, estimates, findings }: SavedReview): void {
    const { plies } = this;
    const own = this.transcript.steps.map(keyOfStep);
    const parting = [...own, null].findIndex((key, step) => key !== steps[step]);
    const shared = plies.filter(({ step }) => step < parting);
    this.estimates.push(...estimates.slice(0, shared.length + 1));
    for (const ply of shared) {
      const finding = findings[ply.number - 1];
      if (finding) this.note(ply, finding);
    }
    if (this.estimates.length <= plies.length) return;
    this.stage = this.findings.size === plies.length ? 'done' : 'suspects';
  }

  private before({ step, color }: Ply): Transcript {
    const { options, steps } = this.transcript;
    return { options, steps: steps.slice(0, step), turn: color };
  }

  private async drawGraph(
    engineClient: EngineClient,
    { signal, onProgress }: RunOptions,
  ): Promise<void> {
    let step = 0;
    let moves = 0;
    const known = this.findings.size > 0 ? this.estimates.length : 0;
    for await (const estimate of engineClient.estimateLine(this.transcript, { signal })) {
      if (this.plies[moves]?.step < step) moves++;
      if (moves >= known) this.estimates[moves] = estimate;
      step++;
      onProgress?.();
    }
  }

  private suspects(): Ply[] {
    const { estimates, transcript } = this;
    const fall = ({ color, number }: Ply): number =>
      severity(transcript.options.game, costOf(color, estimates[number - 1], estimates[number]));
    return this.plies.toSorted((a, b) => fall(b) - fall(a)).slice(0, SUSPECTS);
  }

  /** The position after one move is the position before the next, so each is searched once. */
  private remembering(search: Analyze): Analyze {
    return async (transcript, effort = 1) => {
      if (effort > 1) return search(transcript, effort);
      const key = keyOf(transcript);
      const analysis = this.searched.get(key) ?? (await search(transcript));
      this.searched.set(key, analysis);
      this.refineGraph(transcript, analysis);
      return analysis;
    };
  }

  private refineGraph({ steps, turn }: Transcript, { winRate, scoreLead }: Estimate): void {
    const own = this.transcript;
    const moves = this.plies.filter(({ step }) => step < steps.length).length;
    const isOnLine = JSON.stringify(steps.at(-1)) === JSON.stringify(own.steps[steps.length - 1]);
    if (isOnLine && turn === (this.plies[moves]?.color ?? own.turn)) {
      this.estimates[moves] = { winRate, scoreLead };
    }
  }
}
