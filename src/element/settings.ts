import { chooseLanguage, type Language } from '../core/language.js';
import type { Settings, Words } from '../ui/index.js';
import { attributesOf, viewFrom } from './attributes.js';

/** Fewer are all painted, since a screenshot of a whole page would miss those that are skipped. */
const MANY_BOARDS = 20;

/** Dark only where the page has said that it can be. */
function themeAround(element: HTMLElement): 'light' | 'dark' {
  const schemes = getComputedStyle(element).colorScheme;
  const wantsDark =
    !schemes.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches;
  return schemes.includes('dark') && wantsDark ? 'dark' : 'light';
}

export function languageAround(element: HTMLElement): Language {
  const tag = element.closest('[lang]')?.getAttribute('lang');
  return chooseLanguage(tag ? [tag] : navigator.languages);
}

/** From the element's attributes and the page round it. Throws an `OptionError` for a wrong one. */
export function settingsOf(element: HTMLElement, words: Words): Settings {
  const view = viewFrom(attributesOf(element));
  const isBare = element.hasAttribute('bare');
  return {
    words,
    preferences: {
      view,
      theme: themeAround(element),
      coordinates: true,
      confirmMoves: true,
      coach: element.hasAttribute('coach'),
      hints: true,
      sound: element.hasAttribute('sound'),
      reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
      speech: 'full',
      faceToFace: false,
    },
    isBare,
    isOneOfMany: isBare && document.getElementsByTagName(element.localName).length >= MANY_BOARDS,
    switches: ['view'],
    setPreferences: (change) => element.setAttribute('view', change.view ?? view),
  };
}
