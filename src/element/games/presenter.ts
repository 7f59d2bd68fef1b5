import type { TemplateResult } from 'lit-html';
import type { Cue } from '../../board/sound.js';
import type { Color } from '../../core/color.js';
import type { Piece, Scene } from '../../core/scene.js';
import type { GameName } from '../../games/registry.js';
import type { Input } from '../input.js';
import { OnDemand } from '../on-demand.js';
import type { Table } from '../table.js';

/** What one game adds to the screen that they all share. */
export interface Presenter {
  readonly styles?: string;
  readonly hasPass: boolean;
  /** A tap shows a group even without the coach. */
  readonly showsGroups?: boolean;
  /** The game's part of a player's strip, and the line under the player's name. */
  figure(table: Table, color: Color, input: Input): TemplateResult | null;
  subtitle?(table: Table, color: Color): TemplateResult;
  /** The controls and captions under the status line. */
  tools(table: Table): TemplateResult | null;
  decorate?(table: Table, scene: Scene): Scene;
  explainCount(table: Table): string;
  /** The sums that the strips show, as sentences. Empty outside the count. */
  speakCount?(table: Table): string;
  cue(piece: Piece): Cue;
}

const PRESENTERS: Record<GameName, OnDemand<Presenter>> = {
  blockgo: new OnDemand(async () => (await import('./blockgo.js')).BLOCKGO_PRESENTER),
  go: new OnDemand(async () => (await import('./go.js')).GO_PRESENTER),
  margo: new OnDemand(async () => (await import('./margo.js')).MARGO_PRESENTER),
};

/** The board can be played on while its game's own parts are on their way. */
const MEANWHILE: Presenter = {
  hasPass: false,
  figure: () => null,
  tools: () => null,
  explainCount: () => '',
  cue: () => ({ kind: 'stone' }),
};

export function presenterFor(game: GameName, onArrival: () => void): Presenter {
  return PRESENTERS[game].now(onArrival) ?? MEANWHILE;
}

/** For a page that will show every game. */
export function loadPresenters(): Promise<unknown> {
  return Promise.allSettled(Object.values(PRESENTERS).map((presenter) => presenter.load()));
}
