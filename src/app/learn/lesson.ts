import type { Color } from '../../core/color.js';
import type { IllegalReason } from '../../core/errors.js';
import type { Messages } from '../../core/language.js';
import type { Crop, Mark } from '../../core/scene.js';
import type { Counting } from '../../games/go/rule-sets.js';
import type { GameName, GameOptions } from '../../games/registry.js';
import type { Goal, Reply } from '../../puzzles/proof/goal.js';

// Lists of moves, pieces and places are written as one string, with spaces.

export type Text = Messages<string>;

/** The learner plays whoever is to move after `moves`. */
export interface Board {
  readonly options: GameOptions;
  readonly moves?: string;
  /** Go stones that are shown and counted as dead. */
  readonly dead?: string;
  readonly crop?: Crop;
}

/** What a move must do. Every part that is given must hold; an empty aim takes any placement. */
export interface Aim {
  readonly among?: string;
  readonly squares?: number;
  readonly width?: number;
  readonly level?: number;
  /** A piece whose group is left with one liberty. */
  readonly atari?: string;
}

/** Moves that are played for the learner to watch, and the pieces that they take off the board. */
export interface Sequel {
  readonly line?: string;
  readonly gone?: string;
}

export interface Play extends Sequel {
  readonly kind: 'play';
  readonly aim: Aim;
  readonly example: string;
  /** The opponent answers with the first of these that is legal. */
  readonly replies?: string;
  /** The tempting wrong move of a choice between two. Both are lettered on the board. */
  readonly trap?: Sequel & { readonly move: string; readonly say: Text };
}

export type Sought =
  | { readonly what: 'liberties' | 'group'; readonly of: string }
  | { readonly what: 'territory'; readonly of: Color }
  /** `barred`: the points where the learner's stone would have no liberty. */
  | { readonly what: 'barred' | 'dead-ends' | 'zombies' };

export type Question =
  | { readonly ask: 'winner' }
  | { readonly ask: 'case' | Counting; readonly of: Color; readonly choices: readonly number[] };

export interface CheckedMove extends Reply {
  /** Words of its own for this move. */
  readonly say?: Text;
}

/** Judges a problem that is not ours. Moves are both sides' since the start. */
export interface Judge {
  reply(moves: readonly string[]): Promise<CheckedMove>;
  solution(): Promise<readonly string[]>;
}

export type Task =
  | Play
  /** Judged by the puzzles' search, which also plays the opponent. */
  | { readonly kind: 'solve'; readonly goal: Goal }
  | { readonly kind: 'judged'; readonly judge: Judge }
  /** Try a move that the rules refuse. */
  | { readonly kind: 'refuse'; readonly reason: IllegalReason; readonly example: string }
  | { readonly kind: 'find'; readonly sought: Sought; readonly count: number }
  | { readonly kind: 'choose'; readonly question: Question }
  /** `slide`: the Go board is drawn as squares and blocks until its lines are slid. */
  | { readonly kind: 'janken' | 'do-over' | 'swap' | 'first-capture' | 'slide' };

export interface Step {
  readonly board: Board;
  readonly task: Task;
  readonly say: Text;
  readonly done: Text;
  /** After a wrong try, in place of the task's usual words. */
  readonly miss?: Text;
  /** Pieces that bear a triangle, in place of those of a goal. */
  readonly marked?: string;
  readonly lit?: string;
  /** Shown until the first move, and those on a piece for as long as it stays. */
  readonly marks?: readonly Mark[];
  /** Shows each player's prisoners or balls. */
  readonly showsScore?: boolean;
}

export interface Lesson {
  /** Stored progress and links use it, so it never changes. */
  readonly id: string;
  readonly title: Text;
  /** The refusals whose "Why?" leads here. */
  readonly explains?: readonly IllegalReason[];
  readonly steps: readonly Step[];
}

export type CourseName = GameName | 'blocks-to-stones';

export interface Course {
  readonly name: CourseName;
  readonly title: Text;
  readonly blurb: Text;
  /** Its Japanese has furigana. */
  readonly isForChildren?: boolean;
  /** The game that ends it. */
  readonly game: GameName;
  readonly lessons: readonly Lesson[];
}

/** One section of a game's rules reference. */
export interface Rule {
  readonly title: Text;
  readonly paragraphs: readonly Text[];
  /** The lesson of the game's course that teaches it, and the step, from 1, that is its diagram. */
  readonly lesson?: string;
  readonly step?: number;
}

/** What the app teaches of one game. The first course is the game's own. */
export interface Teaching {
  readonly courses: readonly Course[];
  readonly rules: readonly Rule[];
}

/** The lesson that a refused move's "Why?" leads to. */
export function lessonExplaining({ lessons }: Course, reason: string): Lesson | undefined {
  return lessons.find(({ explains }) => explains?.includes(reason as IllegalReason));
}
