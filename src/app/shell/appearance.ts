import { chooseLanguage, type Language } from '../../core/language.js';
import { BOARD_WORDS, type Preferences, type Words } from '../../ui/index.js';
import { settings } from '../storage/settings.js';
import { store } from '../storage/store.js';

const DARK = matchMedia('(prefers-color-scheme: dark)');
const CONTRAST = matchMedia('(prefers-contrast: more)');
const STILL = matchMedia('(prefers-reduced-motion: reduce)');

const listeners = new Set<() => void>();
let current: Preferences | undefined;

export function language(): Language {
  const chosen = settings().language;
  return chosen === 'system' ? chooseLanguage(navigator.languages) : chosen;
}

/** The board's own words: colours, games, results, cells. */
export function boardWords(): Words {
  return BOARD_WORDS[language()];
}

/** The settings with every "system" settled. The same object until one of them changes. */
export function preferences(): Preferences {
  const { version: _version, language: _language, theme, motion, ...rest } = settings();
  const systemTheme = DARK.matches ? 'dark' : CONTRAST.matches ? 'contrast' : 'light';
  const now: Preferences = {
    ...rest,
    theme: theme === 'system' ? systemTheme : theme,
    reducedMotion: motion === 'system' ? STILL.matches : motion === 'reduced',
  };
  if (!current || JSON.stringify(current) !== JSON.stringify(now)) current = now;
  return current;
}

/** Calls `listener` when anything stored changes, or the system's theme does. */
export function onAnyChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function refresh(): void {
  const page = document.documentElement;
  const { theme, reducedMotion } = preferences();
  page.lang = language();
  page.classList.toggle('still', reducedMotion);
  if (page.dataset.theme !== theme) {
    page.dataset.theme = theme;
    const paper = getComputedStyle(page).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', paper);
  }
  for (const listener of listeners) listener();
}

/** Keeps the page's language, theme and motion in step with the settings. */
export function applyAppearance(): void {
  store.subscribe(refresh);
  for (const query of [DARK, CONTRAST, STILL]) query.addEventListener('change', refresh);
  refresh();
}
