import { describe, expect, test } from 'vitest';
import { createGame, OptionError } from '../../src/index.js';
import { readRecords } from '../../src/records/index.js';
import { renderSvg } from '../../src/render/index.js';

const draw = (sgf, options?) => renderSvg(readRecords(sgf)[0], options);

/** Each label with its column and row, from 0. `step` is the width of a column. */
function labels(sgf, options = {}, step = 100) {
  const svg = draw(sgf, { numbers: true, coordinates: false, flat: true, ...options });
  const groups = svg.matchAll(/translate\((\S+) (\S+)\)">(?:<path[^>]*>)?<text[^>]*>(.*?)</g);
  return Array.from(groups, ([, x, y, text]) => `${text}:${x / step},${0 - y / step}`).sort();
}

/** The first and last of the columns and rows that are lettered. */
function extent(sgf, crop) {
  const texts = Array.from(draw(sgf, { crop }).matchAll(/opacity="0.92">(\w+)</g), ([, it]) => it);
  const [columns, rows] = [/\D/, /\d/].map((kind) => texts.filter((text) => kind.test(text)));
  return `${columns[0]}${rows[0]}-${columns.at(-1)}${rows.at(-1)}`;
}

describe('numbers', () => {
  test('count passes, skip setup stones and stop at the move', () => {
    const sgf = '(;SZ[5]AB[cc];W[ae];B[];W[be];B[ce])';
    expect(labels(sgf, { move: 3 })).toEqual(['1:0,0', '3:1,0']);
    expect(labels(sgf, { move: 0 })).toEqual([]);
    expect(labels(sgf, { numbers: false })).toEqual([]);
  });

  test('leave with a captured stone, and a stone played there again has its own', () => {
    const ko = '(;SZ[5]AB[bd][ce]AW[ad];B[ae];W[ee];B[aa];W[be];B[ab];W[ed];B[ae])';
    expect(labels(ko, { move: 4 })).toEqual(['2:4,0', '3:0,4', '4:1,0']);
    expect(labels(ko)).toEqual(['2:4,0', '3:0,4', '5:0,3', '6:4,1', '7:0,0']);
  });

  test('are not inherited by a stone that is set up later', () => {
    expect(labels('(;SZ[5];B[ae];W[ee];AE[ae]AB[ee];AB[ae];B[cc])')).toEqual(['3:2,2']);
  });

  test('give way to the record’s own marks', () => {
    expect(labels('(;SZ[5];B[ae];W[be];B[ce]LB[ae:X]TR[be])')).toEqual(['3:2,0', 'X:0,0']);
  });

  test('lie in the middle of what is shown of a block', () => {
    const sgf = '(;GM[4101]SZ[9];B[A1-C1];W[E1-E3])';
    expect(labels(sgf)).toEqual(['1:1,0', '2:4,1']);
    expect(labels(sgf, { crop: 'C1-E1' })).toEqual(['1:2,0', '2:4,0']);
  });

  test('in Margo name the top ball of a column', () => {
    const moves = 'C3 E3 C5 G3 E5 G5 C7 E7 G7 D4 F4 D6 F6 E5'.replace(/\S+/g, ';W[$&]');
    const found = labels(`(;GM[4102]SZ[5]${moves})`, {}, 50);
    expect(found.filter((label) => label.endsWith(':4,4'))).toEqual(['14:4,4']);
    expect(found).toContain('10:3,3');
  });

  test('are drawn on a board too large to play on', () => {
    expect(labels('(;SZ[30];B[aD])')).toEqual(['1:0,0']);
  });
});

test.each([
  ['(;SZ[19];B[pd])', 'auto', 'O14-T19'],
  ['(;SZ[19];B[jj]LB[lj:A])', 'AUTO', 'H8-O12'],
  ['(;SZ[19])', 'auto', 'A1-T19'],
  ['(;SZ[19]VW[aa:cc];B[jj])', 'auto', 'A17-C19'],
  ['(;SZ[19]VW[aa:cc];B[jj])', 'g7-a1', 'A1-G7'],
  ['(;GM[4101]SZ[13];B[A1-C2])', 'auto', 'A1-E4'],
  ['(;GM[4102]SZ[7];W[A1];B[C1])', 'auto', 'A1-E3'],
  ['(;GM[4102]SZ[7];W[A1])', 'A1-I9', 'A1-I9'],
])('%s with the crop %s shows %s', (sgf, crop, shown) => {
  expect(extent(sgf, crop)).toBe(shown);
});

test('a game is drawn as its record is, and is left as it was', () => {
  const game = createGame({ game: 'go', size: 9, handicap: 2 });
  for (const move of ['E5', 'E4']) game.play(move);
  const options = { move: 1, numbers: true };
  expect(renderSvg(game, options)).toBe(draw('(;SZ[9]HA[2]AB[cg][gc];W[ee])', options));
  expect(game.moves).toEqual(['E5', 'E4']);
});

test('two pictures in one page share no id', () => {
  const ids = ['A1-C3', 'A1-G7'].flatMap((crop) => draw('(;B[aa])', { crop }).match(/ id="\S+"/g));
  expect(new Set(ids).size).toBe(ids.length);
});

test.each([
  [{ move: 2 }, 'move'],
  [{ move: -1 }, 'move'],
  [{ move: '1' }, 'move'],
  [{ crop: 'A1-K10' }, 'crop'],
  [{ crop: 'A1-I9' }, 'crop'],
  [{ crop: true }, 'crop'],
  [{ numbers: 'yes' }, 'numbers'],
  [{ flat: 1 }, 'flat'],
  [{ coordinates: 0 }, 'coordinates'],
  [{ number: true }, 'number'],
  [null, 'options'],
])('%j is an error that names %s', (options, option) => {
  const wrong = () => draw('(;SZ[9];B[aa])', options);
  expect(wrong).toThrow(OptionError);
  expect(wrong).toThrow(expect.objectContaining({ option }));
});

test.each([[undefined], ['(;B[aa])'], [readRecords('(;B[aa])')], [{}]])(
  'what is no record or game is refused: %#',
  (source) => {
    expect(() => renderSvg(source)).toThrow(/^Invalid record: expected one record/);
  },
);
