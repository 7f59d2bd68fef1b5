const LONGEST_KEY = 24;
const MOST_KEYS = 80;

/** Chinese, Japanese and Korean names have no spaces, so each of their signs starts a word. */
const WORD = /[\u2e80-\uffff]|[^\P{L}\u2e80-\uffff]+|0+|\d+/gu;

/** In lower case, and without accents. */
function folded(text: string): string {
  const bare = text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  return bare.normalize('NFC').toLowerCase().replaceAll('×', 'x');
}

const suffixes = (phrase: string): string[] =>
  Array.from(phrase.matchAll(WORD), ({ index }) => phrase.slice(index, index + LONGEST_KEY));

/** What a text is found by: the rest of it from the start of each word, up to the next space. */
export function searchKeysOf(text: string): string[] {
  return [...new Set(folded(text).split(/\s+/).flatMap(suffixes))].slice(0, MOST_KEYS);
}

export function termsOf(query: string): string[] {
  return folded(query)
    .split(/\s+/)
    .flatMap((phrase) => suffixes(phrase).slice(0, 1));
}

export function hasTerms(keys: readonly string[], terms: readonly string[]): boolean {
  return terms.every((term) => keys.some((key) => key.startsWith(term)));
}

/** Puts "2.sgf" before "10.sgf", and an empty text last. */
export function sortKeyOf(text: string): string {
  return folded(text).replace(/\d+/g, (digits) => digits.padStart(8, '0')) || '\uffff';
}
