import type { TemplateResult } from 'lit';
import type { Color } from '../../core/color.js';
import type { Messages } from '../../core/language.js';
import type { Scene } from '../../core/scene.js';
import type { GameOptions } from '../../games/registry.js';
import type { Theme } from '../../puzzles/puzzle.js';
import type { Topic } from '../../review/report.js';
import type { Teaching } from '../learn/lesson.js';

/** The new-game sheet as a game's fields see it. */
export interface Draft<O extends GameOptions = GameOptions> {
  /** Only what the user chose, so that komi can follow the rules and the handicap. */
  readonly options: O;
  /** Absent where there are no players to swap. */
  readonly swap?: boolean;
  /** Go's "Other" size stays open even while its numbers are those of a usual board. */
  readonly otherSize?: boolean;
  /** Go's handicap as it was chosen, which a size that is only half typed may be too small for. */
  readonly wantedHandicap?: number;
  change(change: Partial<Omit<Draft<O>, 'change'>>): void;
}

/** One game's part of the sheet. */
export interface SheetFields {
  /** Beside the preview, and under More. */
  readonly main: TemplateResult;
  readonly more: TemplateResult;
}

/** One mark on a small board, and what it means. */
export interface KeyLine {
  readonly scene: Scene;
  readonly text: Messages<string>;
}

/** All that the app knows of one game, besides its rules and its drawing. */
export interface AppGame<O extends GameOptions = GameOptions> {
  /** For its card on the home screen. */
  readonly about: Messages<string>;
  readonly sample: { readonly options: O; readonly moves: string };
  /** What Play starts, until the player has chosen otherwise. */
  readonly firstGame: { readonly options: O; readonly color: Color | 'janken' };
  /** How the sheet offers to leave the colours to chance. */
  readonly byChance: 'janken' | 'random';
  /** Where each kind of mistake is taught and practised: a lesson of its course, and a theme. */
  readonly practice: Partial<Record<Topic, { readonly lesson: string; readonly theme?: Theme }>>;
  /** For a board whose marks need explaining. */
  key?(): KeyLine[];
  fields(draft: Draft<O>): SheetFields;
  /** What Black is given at the start, in the game's own terms: stones, points or balls. */
  headStart(options: O): number;
  /** One line about a game that is about to start. */
  summary(options: O): string;
  loadTeaching(): Promise<Teaching>;
}
