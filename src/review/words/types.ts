import type { Color } from '../../core/color.js';
import type { FactKind, Tip } from '../facts/fact.js';

/** The parts of a fact as a language writes them. */
export interface FactParts {
  readonly count: number;
  /** Where the pieces are, and the move that the fact is about. */
  readonly at: string;
  readonly move: string;
  /** The player whose move is being reviewed, and the other. */
  readonly own: string;
  readonly enemy: string;
}

export type Language = 'en' | 'ja';

/** The words of one game in one language. */
export interface GameWords {
  /** The unit of the score, and the word for losing some. */
  readonly point: string;
  readonly lost: string;
  /** A game has sentences only for the facts that can arise in it. */
  readonly facts: Partial<Record<FactKind, (parts: FactParts) => string>>;
}

/** What a review or a hint says. Each entry is one or more whole sentences. */
export interface Phrases {
  readonly language: Language;
  readonly color: Readonly<Record<Color, string>>;
  readonly tips: Readonly<Record<Tip, string>>;
  /** `number` is absent for a move tried outside the game. */
  lostPoints(game: GameWords, points: number, number?: number): string;
  lostChances(color: string, from: number, to: number, number?: number): string;
  better(move: string): string;
  readonly betterToPass: string;
  expects(game: GameWords, color: string, points: number): string;
  readonly expectsClose: string;
  sentences(sentences: readonly string[]): string;
}
