import { OnDemand } from '../on-demand.js';
import { en, type Words } from './en.js';
import type { Language } from './types.js';

const JAPANESE = new OnDemand(async () => (await import('./ja.js')).ja);

/** The first of some language tags that we speak, or English. */
export function chooseLanguage(tags: readonly string[]): Language {
  const known = tags.map((tag) => /^(en|ja)\b/i.exec(tag)?.[1].toLowerCase()).find(Boolean);
  return known === 'ja' ? 'ja' : 'en';
}

/** English stands in while another language loads, and stays if it cannot. */
export function wordsIn(language: Language, onArrival?: () => void): Words {
  return (language === 'ja' && JAPANESE.now(onArrival)) || en;
}

export async function loadWords(language: Language): Promise<void> {
  if (language === 'ja') await JAPANESE.load().catch(() => {});
}
