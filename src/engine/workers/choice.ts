import { inOrderNoticed, type Habits } from '../levels.js';
import type { Counting, Option } from '../knowledge.js';
import { signOf } from '../sides.js';
import { analysisOf, optionsOf, ownershipOf } from '../search/report.js';
import type { Search } from '../search/search.js';
import type { Choice } from '../engine-client.js';

/** A game is hopeless below this win rate, when the deficit is also large and sure. */
const HOPELESS_WIN_RATE = 0.03;
/** Fewer visits than this may all have been unlucky; a steady evaluator needs fewer. */
const EVIDENCE = { playouts: 100, steady: 8 };

/** Narrows a fresh search to the moves that a level notices. Returns all, in the order noticed. */
export function narrow(search: Search, habits: Habits): Option[] {
  const { root, judge } = search;
  const { yardstick } = judge.knowledge;
  const options = inOrderNoticed(optionsOf(search), root, judge.knowledge, habits, judge.random);
  const breadth = Math.floor(habits.breadth + judge.random.fraction());
  if (habits.visits > 1 && options.length > breadth) {
    const kept = options.filter(({ move }, rank) => rank < breadth || move === yardstick);
    search.plant(root, new Set(kept.map(({ move }) => move)));
  }
  return options;
}

/** The options that were read, in the search's order, and then the rest in the order noticed. */
function merged(searched: Option[], noticed: Option[]): Option[] {
  const priors = new Map(noticed.map(({ move, prior }) => [move, prior]));
  const read = new Map(searched.map((option) => [option.move, option]));
  const isRead = ({ move }: Option): boolean => (read.get(move)?.visits ?? 0) > 0;
  const isLost = ({ proven, value }: Option): boolean => proven && value < 0;
  const first = searched
    .filter(isRead)
    .map((option) => ({ ...option, prior: priors.get(option.move) ?? 0 }));
  return [
    ...first.filter((option) => !isLost(option)),
    ...noticed.filter((option) => !isRead(option)),
    ...first.filter(isLost),
  ];
}

export function choiceOf(search: Search, noticed: Option[] | null, counting: Counting): Choice {
  const { root, judge } = search;
  const options = noticed ? merged(optionsOf(search), noticed) : optionsOf(search);
  const findings = { ...counting, options, ownership: ownershipOf(search) };
  const move = judge.knowledge.decide?.(root, findings) ?? options[0].move;
  const analysis = analysisOf(search);
  const sign = signOf(root.turn);
  const winRate = 0.5 + sign * (analysis.winRate - 0.5);
  const deficit = -sign * analysis.scoreLead;
  const isFarBehind = deficit > Math.max(judge.knowledge.leadScale(root), analysis.scoreStdev);
  const enough = judge.evaluator.isSteady ? EVIDENCE.steady : EVIDENCE.playouts;
  const isSure = analysis.visits >= enough || options[0].proven;
  return {
    ...analysis,
    move: root.formatMove(move),
    hopeless: isSure && winRate < HOPELESS_WIN_RATE && isFarBehind,
  };
}
