import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { BOARD_WORDS } from '../../src/ui/words/words.js';

const { en, ja } = BOARD_WORDS;

const both = async (folder) => ({
  en: (await import(resolve(`src/${folder}/words/en.ts`))).en,
  ja: (await import(resolve(`src/${folder}/words/ja.ts`))).ja,
});

/** The dotted path of each message. A language's own words for commands are extras. */
const pathsOf = (table, path = '') =>
  typeof table === 'object'
    ? Object.entries(table).flatMap(([key, value]) =>
        key === 'commands' ? [] : pathsOf(value, `${path}.${key}`),
      )
    : [path];

test.each(['ui', 'review', 'app', 'app/friend', 'app/review'])(
  '%s has every message in Japanese',
  async (folder) => {
    const tables = folder === 'ui' ? BOARD_WORDS : await both(folder);
    const japanese = new Set(pathsOf(tables.ja));
    expect(pathsOf(tables.en).length).toBeGreaterThan(10);
    expect(pathsOf(tables.en).filter((path) => !japanese.has(path))).toEqual([]);
  },
);

const SCORE = { black: 22.5, white: 22 };

function blockGoSentences(words) {
  const { games, status, notes, result, figures, buttons, ask, refusals } = words;
  const { refusals: own, played, group, won, captures, wouldCapture } = games.blockgo;
  return [
    ...Object.values({ ...refusals, ...own, unsupported: () => '' }).map((say) => say('A1')),
    ...[0, 2].map((captured) => played('black', 'A1', captured)),
    group('white', 2, 1),
    won('white', SCORE),
    captures(1),
    wouldCapture(1),
    ...['turn', 'thinking', 'waiting', 'passed', 'takebackAsked'].map((key) =>
      status[key]('black'),
    ),
    ...['yourTurn', 'passToo', 'mustPass', 'tookBack', 'computerFailed'].map((key) => status[key]),
    ...['noneLeft', 'fitsNowhere', 'holding'].map((key) => notes[key](3, 2)),
    ...['smallerFits', 'stayPut', 'notYourTurn', 'lookingForHint', 'keys'].map((key) => notes[key]),
    ...['resignation', 'time', 'foul'].map((reason) => result.forfeit({ winner: 'white', reason })),
    result.draw,
    result.emptyCase('black'),
    result.cases(19, 3.5, SCORE),
    result.handicapDecided(SCORE, 3.5),
    result.largestGroup(3),
    figures.caption,
    figures.left(41),
    ask.doOver,
    ...['undo', 'place', 'turn', 'putBack', 'resign', 'keepPlaying', 'takeBack'].map(
      (key) => buttons[key],
    ),
  ];
}

test('every kanji on a BlockGo screen has its reading', () => {
  const unread = blockGoSentences(ja)
    .flatMap(ja.furigana)
    .filter((part) => typeof part === 'string' && /\p{Script=Han}/u.test(part));
  expect(unread).toEqual([]);
});

test('BlockGo never uses the words of Go', () => {
  expect(blockGoSentences(en).join(' ')).not.toMatch(/suicide|komi|libert|stone|atari|\bko\b/i);
  expect(blockGoSentences(ja).join(' ')).not.toMatch(/コミ|コウ|着手|アタリ|石/);
});

test.each([
  [{ black: 9, white: 6.5 }, '黒の2目半勝ち。'],
  [{ black: 7, white: 6.5 }, '黒の半目勝ち。'],
  [{ black: 10, white: 7 }, '黒の3目勝ち。'],
])('a Go score of %j is %s', (score, sentence) => {
  expect(ja.games.go.won('black', score)).toBe(sentence);
});
