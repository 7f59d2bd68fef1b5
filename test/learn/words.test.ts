import { expect, test } from 'vitest';
import { LEARN_WORDS } from '../../src/app/learn/words.js';
import { stepOf } from '../../src/app/puzzles/step.js';
import { PUZZLE_WORDS } from '../../src/app/puzzles/words.js';
import { loadPuzzles } from '../../src/puzzles/games.js';
import { furigana } from '../../src/ui/words/furigana.js';
import { COURSES, RULES } from './teaching.js';

/** Every `{ en, ja }` anywhere in some data. */
function textsIn(value): { en: string; ja: string }[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'en' in value ? [value] : Object.values(value).flatMap(textsIn);
}

/** Every message of a table by its path, with sample arguments filled in. */
function messagesOf(table, path = ''): [string, string][] {
  if (typeof table === 'string') return [[path, table]];
  if (typeof table !== 'function')
    return Object.entries(table).flatMap(([key, each]) => messagesOf(each, `${path}.${key}`));
  const sample = path.includes('goals') ? { game: 'go', color: 'black', moves: 2 } : 'white';
  return [[path, table(sample, 2)]];
}

const JAPANESE = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u;
const withoutReading = (text) =>
  furigana(text).filter((part) => typeof part === 'string' && /\p{Script=Han}/u.test(part));

test('every sentence is there in both languages', () => {
  const texts = textsIn([COURSES, RULES]);
  expect(texts.length).toBeGreaterThan(250);
  expect(texts.filter(({ en, ja }) => !en || JAPANESE.test(en) || !JAPANESE.test(ja))).toEqual([]);
  for (const table of [LEARN_WORDS, PUZZLE_WORDS]) {
    const [english, japanese] = [messagesOf(table.en), messagesOf(table.ja)];
    expect(japanese.map(([path]) => path)).toEqual(english.map(([path]) => path));
    expect(
      [...english, ...japanese].filter(([, text]) => !text || text.includes('undefined')),
    ).toEqual([]);
  }
});

test('a step is short enough for the panel of a phone', () => {
  const steps = Object.values(COURSES).flatMap(({ lessons }) =>
    lessons.flatMap(({ steps }) => steps),
  );
  expect(textsIn(steps).filter(({ en, ja }) => en.length > 150 || ja.length > 70)).toEqual([]);
});

test('every kanji that a child meets has its reading', async () => {
  const puzzles = (await loadPuzzles('blockgo')).map(stepOf);
  const texts = textsIn([COURSES.blockgo, COURSES['blocks-to-stones'], RULES.blockgo, puzzles]);
  const all = [...texts.map(({ ja }) => ja), ...messagesOf(LEARN_WORDS.ja).map(([, text]) => text)];
  expect(all.flatMap(withoutReading)).toEqual([]);
});

test.each([
  ['blockgo', /suicide|komi|libert|stone|atari|\bko\b|着手禁止|コミ|アタリ|コウ|石/i],
  ['go', /\bboo\b|block|freedom|\bball|ブー|ブロック|玉/i],
  ['margo', /\bboo\b|block|libert|stone|komi|ブー|ブロック|石/i],
])('%s keeps to its own words', (game, foreign) => {
  expect(
    textsIn([COURSES[game], RULES[game]]).filter(({ en, ja }) => foreign.test(en + ja)),
  ).toEqual([]);
});
