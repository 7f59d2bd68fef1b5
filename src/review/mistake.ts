import { otherColor, type Color } from '../core/color.js';
import type { Estimate, EngineClient, Report } from '../engine/engine-client.js';
import type { Analysis, Candidate, Limits, Outcome } from '../engine/types.js';
import { replayTranscript, type Transcript } from '../games/transcript.js';
import type { Fact, FaultKind } from './facts/fact.js';
import { findFaults, type Alternative } from './facts/faults.js';
import { findLifeFault } from './facts/life.js';
import { PROFILES } from './games/index.js';
import { gradeOf, severity, type Cost, type Grade } from './grade.js';
import { marginOf, type UncertainCost } from './margin.js';

/** A move that lost something, and the evidence. Plain data. */
export interface Mistake extends UncertainCost {
  readonly color: Color;
  readonly move: string;
  readonly grade: Grade;
  /** The best move, and the play that the engine expects after it. */
  readonly better: readonly string[];
  /** The play that it expects after `move`. */
  readonly refutation: readonly string[];
  readonly faults: readonly Fact<FaultKind>[];
}

/** Analyses the position at the end of a transcript, with `effort` times the usual visits. */
export type Analyze = (transcript: Transcript, effort?: number) => Promise<Report>;

const LONGEST_LINE = 7;
const AS_GOOD = { winRate: 0.02, points: 1 };

/** The exact figures of a finished game. Go has none until its dead stones are known. */
function finalAnalysis(transcript: Transcript): Analysis | undefined {
  const position = replayTranscript(transcript);
  if (position.game === 'go' || !position.isOver()) return undefined;
  const winRate = { black: 1, white: 0, draw: 0.5 }[position.winner() ?? 'draw'];
  const scoreLead = position.lead();
  return { visits: 0, candidates: [], winRate, scoreLead, scoreStdev: 0, ownership: {} };
}

/** Of moves that are as good as each other, a learner should be shown the one that comes to mind. */
function naturalFirst(candidates: readonly Candidate[]): Candidate[] {
  const [best] = candidates;
  const natural = candidates.find(
    ({ visits, winRate, scoreLead }) =>
      visits > best.visits &&
      Math.abs(winRate - best.winRate) < AS_GOOD.winRate &&
      Math.abs(scoreLead - best.scoreLead) < AS_GOOD.points,
  );
  return natural ? [natural, ...candidates.filter((each) => each !== natural)] : [...candidates];
}

export function analyzeWith(engineClient: EngineClient, limits: Limits): Analyze {
  return async (transcript, effort = 1) => {
    let last: Report | undefined = finalAnalysis(transcript);
    if (last) return last;
    for await (last of engineClient.analyze(transcript, {
      ...limits,
      visits: limits.visits && effort * limits.visits,
      deadAgreed: true,
      priors: PROFILES[transcript.options.game].hasMargin,
      intervalMs: 1000,
    }));
    if (!last) throw new Error('The engine gave no analysis.');
    const candidates = naturalFirst(last.candidates);
    // The search's own figures are a mean over all that it tried, bad moves too.
    const { winRate, scoreLead } = candidates[0] ?? last;
    return { ...last, candidates, winRate, scoreLead };
  };
}

export function withMove({ options, steps, turn }: Transcript, move: string): Transcript {
  return { options, steps: [...steps, { color: turn, move }], turn: otherColor(turn) };
}

export function costOf(color: Color, best: Estimate, played: Estimate): Cost {
  const chance = ({ winRate }: Estimate): number => (color === 'black' ? winRate : 1 - winRate);
  const points = (color === 'black' ? 1 : -1) * (best.scoreLead - played.scoreLead);
  return { points, chances: [chance(best), chance(played)] };
}

function alternativeOf(move: string, { candidates, ownership }: Analysis): Alternative {
  return { move, ownership, line: candidates[0]?.pv.slice(0, LONGEST_LINE - 1) ?? [] };
}

/** The searches after a move and after the best one, and the least that they say the move lost. */
interface Comparison {
  readonly afterPlayed: Analysis;
  readonly afterBest: Analysis;
  readonly cost: UncertainCost;
}

/** `undefined` where a first search already clears `move`. */
async function compareWithBest(
  search: Analyze,
  before: Transcript,
  move: string,
  analysis: Report,
): Promise<Comparison | undefined> {
  const {
    turn: color,
    options: { game },
  } = before;
  const [best] = analysis.candidates;
  const afterPlayed = await search(withMove(before, move));
  const suspected = costOf(color, best, afterPlayed);
  const wonOutright = afterPlayed.visits === 0 && suspected.chances[1] === 1;
  if (wonOutright || !gradeOf(game, suspected)) return undefined;

  // A search flatters the side to move, so the best move must prove itself on equal terms.
  const afterBest = await search(withMove(before, best.move));
  const { secondLook, hasMargin } = PROFILES[game];
  const leastCost = (...looks: Analysis[]): UncertainCost => {
    const [least] = looks
      .flatMap((look) => [costOf(color, best, look), costOf(color, afterBest, look)])
      .sort((a, b) => severity(game, a) - severity(game, b));
    if (!hasMargin) return least;
    return { ...least, margin: marginOf(least.points, move, analysis, afterPlayed) };
  };
  const cost = leastCost(afterPlayed);

  // A player may have read further than the search did. A blunder seldom turns out to be that.
  const grade = gradeOf(game, cost);
  if (!secondLook || !grade || grade === 'blunder') return { afterPlayed, afterBest, cost };
  const deeper = await search(withMove(before, move), secondLook);
  return { afterPlayed: deeper, afterBest, cost: leastCost(afterPlayed, deeper) };
}

/** What is wrong with `move` at the end of `before`; `undefined` if it is about as good as any. */
export async function findMistake(
  search: Analyze,
  before: Transcript,
  move: string,
  readOut?: (transcript: Transcript, group: string) => Promise<Outcome>,
): Promise<Mistake | undefined> {
  const { turn: color, options } = before;
  const analysis = await search(before);
  const [best] = analysis.candidates;
  if (!best || best.move === move) return undefined;
  const comparison = await compareWithBest(search, before, move, analysis);
  const grade = comparison && gradeOf(options.game, comparison.cost);
  if (!grade) return undefined;
  const { afterPlayed, afterBest, cost } = comparison;
  const [played, better] = [alternativeOf(move, afterPlayed), alternativeOf(best.move, afterBest)];
  const position = replayTranscript(before);
  const read =
    readOut &&
    (await findLifeFault(position, played, better, (each, stone) =>
      readOut(withMove(before, each), stone),
    ));
  return {
    ...cost,
    color,
    move,
    grade,
    better: [best.move, ...better.line],
    refutation: played.line,
    faults: findFaults(position, played, better, read),
  };
}

/** The points lost by a move that is no mistake, and so by less than the least that marks one. */
export async function unmarkedLoss(
  search: Analyze,
  before: Transcript,
  move: string,
): Promise<number> {
  const [best] = (await search(before)).candidates;
  if (!best || best.move === move) return 0;
  const { points } = costOf(before.turn, best, await search(withMove(before, move)));
  return Math.min(points, PROFILES[before.options.game].doubtfulPoints);
}
