import { en, type Words } from './en.js';
import type { Language } from './types.js';

const loaded: Partial<Record<Language, Words>> = { en };

/** The first of some language tags that we speak, or English. */
export function chooseLanguage(tags: readonly string[]): Language {
  const known = tags.map((tag) => /^(en|ja)\b/i.exec(tag)?.[1].toLowerCase()).find(Boolean);
  return known === 'ja' ? 'ja' : 'en';
}

/** `undefined` until `loadWords` has fetched the language. */
export function wordsIn(language: Language): Words | undefined {
  return loaded[language];
}

export async function loadWords(language: Language): Promise<Words> {
  return (loaded[language] ??= (await import('./ja.js')).ja);
}
