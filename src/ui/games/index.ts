import type { Language, Messages } from '../../core/language.js';
import type { GameName } from '../../games/registry.js';
import { OnDemand } from '../on-demand.js';
import type { GameWords } from '../words/game-words.js';
import { BLOCKGO_WORDS } from './blockgo/words.js';
import { GO_WORDS } from './go/words.js';
import { MARGO_WORDS } from './margo/words.js';
import type { Presenter } from './presenter.js';

interface UiGame {
  readonly words: Messages<GameWords>;
  readonly presenter: OnDemand<Presenter>;
}

export const UI_GAMES: Readonly<Record<GameName, UiGame>> = {
  blockgo: {
    words: BLOCKGO_WORDS,
    presenter: new OnDemand(async () => (await import('./blockgo/presenter.js')).BLOCKGO_PRESENTER),
  },
  go: {
    words: GO_WORDS,
    presenter: new OnDemand(async () => (await import('./go/presenter.js')).GO_PRESENTER),
  },
  margo: {
    words: MARGO_WORDS,
    presenter: new OnDemand(async () => (await import('./margo/presenter.js')).MARGO_PRESENTER),
  },
};

export function gameWordsIn(language: Language): Record<GameName, GameWords> {
  const entries = Object.entries(UI_GAMES).map(([name, { words }]) => [name, words[language]]);
  return Object.fromEntries(entries);
}

/** The board can be played on while its game's own parts are on their way. */
const MEANWHILE: Presenter = { hasPass: false, figure: () => null, explainCount: () => '' };

export function presenterFor(game: GameName, onArrival: () => void): Presenter {
  return UI_GAMES[game].presenter.now(onArrival) ?? MEANWHILE;
}

/** For a page that will show every game. */
export function loadPresenters(): Promise<unknown> {
  return Promise.allSettled(Object.values(UI_GAMES).map(({ presenter }) => presenter.load()));
}
