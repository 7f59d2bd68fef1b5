import type { Position } from '../core/position.js';
import type { Random } from '../core/random.js';
import type { Evaluator } from './evaluator.js';
import type { NetworkModule } from './net/file.js';
import type { Network } from './net/network.js';

/** A first move and what the search made of it, as the side to move sees it. */
export interface RootMove {
  readonly move: number;
  readonly prior: number;
  /** With 0, `value` and `lead` mean nothing. */
  readonly visits: number;
  readonly value: number;
  readonly lead: number;
  readonly proven: boolean;
}

/** How a game that ends by agreement will be counted. */
export interface Counting {
  /** Do not pass while dead enemy stones are on the board. */
  readonly captureDead?: boolean;
  /** Dead stones will be marked after the game, so none need be captured to make sure of a win. */
  readonly deadAgreed?: boolean;
}

export interface SearchResult extends Counting {
  /** Every move allowed, the favourite first. */
  readonly rootMoves: readonly RootMove[];
  /** By point, from Black's side; all 0 if the evaluator has none. */
  readonly ownership: Float32Array;
}

/** The network that training/ made for a game. */
interface OwnNetwork<P extends Position = Position> {
  readonly module: NetworkModule;
  /** Whether it was trained on the position's options. */
  suits(position: P): boolean;
  evaluator(position: P, network: Network): Evaluator<P>;
}

/** Each game's figures are those that won its matches; see docs/figures.md. */
export interface SearchTuning {
  /** Weight of the prior against values in [−1, 1]. Higher tries more moves, less deeply. */
  readonly exploration: number;
  /** How much worse than its parent an untried move is taken to be, once most others were tried. */
  readonly untriedPenalty: number;
  /** How strongly a position's value leans to its better moves. With 0 it is the mean of all visits. */
  readonly sharpness: number;
  /** From 0 to 1: how much less a position's own value counts where one move has all the prior. */
  readonly forcedDiscount: number;
  /** A move is chosen by its worth less this many standard errors. With 0, by its visits. */
  readonly caution: number;
}

/** All that the engine must know about a game besides its rules. */
export interface GameKnowledge<P extends Position = Position> {
  /** An evaluator that needs no network, and takes any options of the game. */
  heuristicEvaluator(position: P): Evaluator<P>;
  readonly network?: OwnNetwork<P>;
  /** For a game that can use the `model` which a user brings. */
  modelEvaluator?(model: Uint8Array): Promise<Evaluator<P>>;

  readonly tuning: SearchTuning;
  /** The visits of level 20. */
  readonly topVisits: number;
  /** Each level's place on the scale in levels.ts, chosen for even steps in bench/ladder.ts. */
  readonly skills: readonly number[];
  /** A difference in points that is large, but not overwhelming, on this board. */
  leadScale(position: P): number;
  /** The moves of an ordinary game on this board, played to its end. */
  usualLength(position: P): number;
  /** The points by which handicap and komi put Black ahead at the start, between equals. */
  headStart?(start: P): number;
  /** The points that Black was given for being the weaker player, at any time in the game. */
  handicap?(position: P): number;
  /** How many steps across the board lie between two moves that are no passes. */
  distance(position: P, from: number, to: number): number;
  /** Whether a move that is no pass would strike even a beginner as strange. */
  looksOdd?(position: P, move: number): boolean;
  /** Whatever bears on the result besides the pieces, the turn and the moves, as one integer. */
  hiddenState?(position: P): number;

  /** The legal moves worth searching, where that is not all of them. */
  listMoves?(position: P, into: Int32Array): number;
  /** Makes a position that a transcript ends in ready to be searched. */
  prepareRoot?(position: P): void;
  /** Undoes an end whose result is still open to agreement, and says whether it did. */
  reopen?(position: P): boolean;
  /** A first move that `decide` measures the others by, so it is always searched a little. */
  readonly baselineMove?: number;
  /** The move to play, where that is not simply the favourite. */
  decide?(position: P, result: SearchResult): number;
  /** The move to play in place of the baseline, after which the opponent's `reply` gains `points`. */
  defend?(position: P, reply: number, points: number): number | undefined;
  deadStones?(position: P, evaluator: Evaluator<P>, random: Random): Promise<number[]>;
}

/** The part of it that a tree search needs. */
export type SearchKnowledge<P extends Position = Position> = Pick<
  GameKnowledge<P>,
  'tuning' | 'leadScale' | 'hiddenState' | 'listMoves' | 'reopen' | 'baselineMove'
>;
