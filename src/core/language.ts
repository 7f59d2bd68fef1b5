export type Language = 'en' | 'ja';

/**
 * A table of messages in each language, looked up as `TABLE[language]`. Every sentence comes from
 * one, whole, and the type makes a missing message an error.
 */
export type Messages<T> = Readonly<Record<Language, T>>;

/** The first of some language tags that we speak, or English. */
export function chooseLanguage(tags: readonly string[]): Language {
  const known = tags.map((tag) => /^(en|ja)\b/i.exec(tag)?.[1].toLowerCase()).find(Boolean);
  return known === 'ja' ? 'ja' : 'en';
}
