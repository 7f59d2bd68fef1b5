import type { TemplateResult } from 'lit';
import type { Cue } from '../../board/sound.js';
import type { Color } from '../../core/color.js';
import type { Piece, Scene } from '../../core/scene.js';
import type { GameName } from '../../games/registry.js';
import type { Input } from '../input.js';
import type { Table } from '../table.js';
import { BLOCKGO_PRESENTER } from './blockgo.js';
import { GO_PRESENTER } from './go.js';
import { MARGO_PRESENTER } from './margo.js';

/** What one game adds to the screen that they all share. */
export interface Presenter {
  readonly hasPass: boolean;
  /** A tap shows a group even without the coach. */
  readonly showsGroups?: boolean;
  /** The game's part of a player's strip, and the line under the player's name. */
  figure(table: Table, color: Color, input: Input): TemplateResult;
  subtitle?(table: Table, color: Color): TemplateResult;
  /** The controls and captions under the status line. */
  tools(table: Table): TemplateResult | null;
  decorate?(table: Table, scene: Scene): Scene;
  explainCount(table: Table): string;
  /** The sums that the strips show, as sentences. Empty outside the count. */
  speakCount?(table: Table): string;
  cue(piece: Piece): Cue;
}

export const PRESENTERS: Record<GameName, Presenter> = {
  blockgo: BLOCKGO_PRESENTER,
  go: GO_PRESENTER,
  margo: MARGO_PRESENTER,
};
