import type { Text } from '../lesson.js';

/** One section of a game's rules reference. */
export interface Rule {
  readonly title: Text;
  readonly paragraphs: readonly Text[];
  /** The lesson of the game's course that teaches it, and the step, from 1, that is its diagram. */
  readonly lesson?: string;
  readonly step?: number;
}
