import type { Color } from '../core/color.js';
import { sidesOf } from '../games/go/options.js';
import type { FaultKind } from './facts/fact.js';
import type { GameReview } from './game-review.js';
import { PROFILES } from './games/index.js';

export const PHASES = ['opening', 'middle', 'end'] as const;
export type Phase = (typeof PHASES)[number];

/** The kinds of mistake that a player can practise. `other` is one with no fact to name. */
export const TOPICS = ['capture', 'life', 'connection', 'priority', 'room', 'other'] as const;
export type Topic = (typeof TOPICS)[number];

const TOPIC_OF: Readonly<Record<FaultKind, Topic>> = {
  'self-atari': 'capture',
  'left-in-atari': 'capture',
  'capture-missed': 'capture',
  captured: 'capture',
  dies: 'life',
  'life-missed': 'life',
  'kill-missed': 'life',
  'gets-away': 'life',
  'stone-wasted': 'life',
  'eye-filled': 'life',
  'connection-missed': 'connection',
  'cut-missed': 'connection',
  'cut-allowed': 'connection',
  'overpass-allowed': 'connection',
  'overpass-missed': 'connection',
  'point-taken': 'priority',
  'already-safe': 'priority',
  'corner-missed': 'priority',
  'no-longer-fits': 'room',
  'larger-block': 'room',
};

/** Some moves, and the points that they lost together. */
export interface Tally {
  readonly moves: number;
  readonly points: number;
}

/** Where one player lost points: all their moves by phase, and their mistakes by topic. */
export type PlayerReport = Readonly<Partial<Record<Phase | Topic, Tally>>>;

const NOTHING: Tally = { moves: 0, points: 0 };

export function sumOfReports(reports: readonly PlayerReport[]): PlayerReport {
  const sum: Partial<Record<string, Tally>> = {};
  for (const [name, { moves, points }] of reports.flatMap((report) => Object.entries(report))) {
    const before = sum[name] ?? NOTHING;
    sum[name] = { moves: before.moves + moves, points: before.points + points };
  }
  return sum;
}

/** Of the moves that have been searched so far. */
export function reportOn(review: GameReview, color: Color): PlayerReport {
  const { game, size } = review.transcript.options;
  const ends = PROFILES[game].phaseEnds(sidesOf(size));
  const ofEachMove = review.plies.flatMap((ply) => {
    const finding = ply.color === color && review.findingOf(ply);
    if (!finding) return [];
    const tally = { moves: 1, points: finding.loss };
    const phase = PHASES[ends.filter((end) => ply.number > end).length];
    if (!finding.mistake) return [{ [phase]: tally }];
    const [fault] = finding.mistake.faults;
    return [{ [phase]: tally, [fault ? TOPIC_OF[fault.kind] : 'other']: tally }];
  });
  return sumOfReports(ofEachMove);
}

/** The kinds of mistake that were made, the costliest first. */
export function costliestTopics(report: PlayerReport): (Tally & { readonly topic: Topic })[] {
  return TOPICS.flatMap((topic) => (report[topic] ? [{ ...report[topic], topic }] : [])).sort(
    (a, b) => b.points - a.points,
  );
}
