import type { Transcript } from '../games/transcript.js';
import type { Counting } from './knowledge.js';
import type {
  Analysis,
  Candidate,
  EngineOptions,
  Level,
  Limits,
  Outcome,
  Solution,
  SolveOptions,
} from './types.js';

/** Figures that a report has only on request. */
export interface Details {
  readonly pvVisits?: boolean;
  readonly priors?: boolean;
  /** Each move's own ownership, and every map's deviation. The search then starts afresh. */
  readonly detailedOwnership?: boolean;
}

/** What the app, GTP and review may ask for besides the public limits. */
export interface Request extends Limits, Counting, Details {
  /** Instead of the engine's own level. Analysis is always at full strength. */
  readonly level?: Level;
  /** Search only these first moves, or all but these. Ignored if no legal move would be left. */
  readonly allow?: readonly string[];
  readonly avoid?: readonly string[];
  /** Aborting this one ends the search at once with the best answer so far. */
  readonly finish?: AbortSignal;
}

export interface AnalysisRequest extends Request {
  /** The time between reports; 100 by default. The last report comes when a limit is reached. */
  readonly intervalMs?: number;
}

export interface ReportedMove extends Candidate {
  /** For each move of `pv`. */
  readonly pvVisits?: number[];
  readonly ownership?: Record<string, number>;
  readonly ownershipStdev?: Record<string, number>;
}

/** An analysis with the details that were asked for. */
export interface Report extends Analysis {
  readonly candidates: ReportedMove[];
  /** For every move that the search would consider, tried or not. */
  readonly priors?: Record<string, number>;
  /** By point, the standard deviation of `ownership` over the positions searched. */
  readonly ownershipStdev?: Record<string, number>;
}

export interface ChoiceRequest extends AnalysisRequest {
  /** Called every `intervalMs` until the move is chosen. */
  readonly onReport?: (report: Report) => void;
}

/** A move, and the search behind it for a caller that may want to resign or swap instead. */
export interface Choice extends Report {
  readonly move: string;
  /**
   * Whether a person would resign now: well into the game, far behind for several turns in a row
   * and not catching up. Those turns must all have been chosen by this client.
   */
  readonly hopeless: boolean;
}

/** A first impression of a position, from Black's side. */
export interface Estimate {
  readonly winRate: number;
  readonly scoreLead: number;
}

export interface LineRequest {
  /** For each position; by default as few as give a steady answer. */
  readonly visits?: number;
  readonly signal?: AbortSignal;
}

/**
 * The computer player as the rest of the package uses it. A transcript may have either colour to
 * move, and Go goes on after two passes. Calls may overlap: they share the worker's time.
 */
export interface EngineClient {
  /** Loads and warms up what this game needs, so that the first move is not slow. Optional. */
  prepare(transcript: Transcript): Promise<void>;
  choose(transcript: Transcript, request?: ChoiceRequest): Promise<Choice>;
  /** With no limit it goes on until the loop is left, a signal aborts or all is solved. */
  analyze(transcript: Transcript, request?: AnalysisRequest): AsyncGenerator<Report, void>;
  /** One estimate for the start and one after each step, in order, as they come. */
  estimateLine(transcript: Transcript, request?: LineRequest): AsyncGenerator<Estimate, void>;
  /** Go's dead stones, every stone of each group. Empty in the other games. */
  deadStones(transcript: Transcript, request?: Pick<Limits, 'signal'>): Promise<string[]>;
  /** Go only, with the transcript's side to move. */
  solve(transcript: Transcript, request?: Omit<SolveOptions, 'turn'>): Promise<Solution>;
  /** Go only. A group's outcome by a short reading, which guesses nothing and always ends alike. */
  readOut(
    transcript: Transcript,
    group: string,
    request?: Pick<Limits, 'signal'>,
  ): Promise<Outcome>;
  close(): Promise<void>;
}

export type CreateEngineClient = (options?: EngineOptions) => Promise<EngineClient>;
