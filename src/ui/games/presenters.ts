import type { GameName } from '../../games/registry.js';
import { OnDemand } from '../on-demand.js';
import type { Presenter } from './presenter.js';

const PRESENTERS: Record<GameName, OnDemand<Presenter>> = {
  blockgo: new OnDemand(async () => (await import('./blockgo/presenter.js')).BLOCKGO_PRESENTER),
  go: new OnDemand(async () => (await import('./go/presenter.js')).GO_PRESENTER),
  margo: new OnDemand(async () => (await import('./margo/presenter.js')).MARGO_PRESENTER),
};

/** The board can be played on while its game's own parts are on their way. */
const MEANWHILE: Presenter = { hasPass: false, figure: () => null, explainCount: () => '' };

export function presenterFor(game: GameName, onArrival: () => void): Presenter {
  return PRESENTERS[game].now(onArrival) ?? MEANWHILE;
}

/** For a page that will show every game. */
export function loadPresenters(): Promise<unknown> {
  return Promise.allSettled(Object.values(PRESENTERS).map((presenter) => presenter.load()));
}
