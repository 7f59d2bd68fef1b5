import type { Language } from '../../core/language.js';
import { OnDemand } from '../on-demand.js';
import type { Words } from './en.js';
import { ENGLISH } from './english.js';

// A board in English is better than none.
const JAPANESE = new OnDemand(() =>
  import('./japanese.js').then(
    (loaded) => loaded.JAPANESE,
    () => ENGLISH,
  ),
);

/** A language's words if they are here. Otherwise `onArrival` is called when they have come. */
export function wordsIn(language: Language, onArrival: () => void): Words | undefined {
  return language === 'en' ? ENGLISH : JAPANESE.now(onArrival);
}
