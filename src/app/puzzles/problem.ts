import type { GameName } from '../../games/registry.js';
import type { Step } from '../learn/lesson.js';

/** Anything that the trainer can pose: a built-in puzzle, a player's mistake, or a file's problem. */
export interface Problem {
  readonly game: GameName;
  /** Finds it again: `GAME/ID`, `set/KEY` or `mistake/ID`. */
  readonly address: string;
  /** A word or two for the trainer's header, which gives nothing away. */
  tag?(): string;
  /** Worked out only when it is shown, since a set may hold thousands. */
  step(): Step;
  isSolved(): boolean;
  /** Takes the outcome of the first try in a visit. */
  noteTry(isRight: boolean): void;
  /** It was solved without being shown. */
  noteSolved(): void;
  /** Its record, where it has one that may be opened in the editor. */
  readonly sgf?: string;
}

/** Problems that are solved one after another. */
export interface Series {
  title(): string;
  /** The address of its page. */
  readonly path: string;
  readonly problems: readonly Problem[];
  pathTo(index: number): string;
  /** Where a problem's number is not its place in the series. */
  numberOf?(index: number): number;
  readonly isUnnumbered?: boolean;
  /** A problem is done with once it has been tried, however that went. */
  readonly countsTries?: boolean;
}
