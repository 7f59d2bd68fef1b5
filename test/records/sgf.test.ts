import { describe, expect, test } from 'vitest';
import { readRecords, writeSgf } from '../../src/records/index.js';
import { inspected, readOne, refusal, repairsOf } from './support.js';

const rootOf = (text) => readOne(text).root.properties;
const movesOf = (text) => inspected(text).moves;

describe('values', () => {
  test.each([
    ['a\\]b\\\\c\\:d\\e', 'a]b\\c:de'],
    ['a\r\nb\n\rc\rd\ne', 'a\nb\nc\nd\ne'],
    ['a\r\n\r\nb', 'a\n\nb'],
    ['a\\\r\nb\\\nc\\\rd', 'abcd'],
    ['a\\\\\nb', 'a\\\nb'],
    [' a\tb\vc　', ' a b c　'],
  ])('the text %j is %j', (written, meant) => {
    expect(rootOf(`(;C[${written}])`).C).toEqual([meant]);
  });

  test('simple text is one trimmed line', () => {
    expect(inspected('(;PB[ Go\r\nSeigen ]PW[ ])').players).toEqual({ black: 'Go Seigen' });
  });

  test('a string is not decoded again', () => {
    const { players, warnings } = inspected('\ufeff(;CA[Shift_JIS]PB[Ã©黒])');
    expect([players.black, warnings]).toEqual(['Ã©黒', []]);
  });

  test('tt is a pass only up to 19 lines', () => {
    expect(movesOf('(;SZ[19];B[tt])')).toEqual(['B pass']);
    expect(movesOf('(;SZ[21];B[tt])')).toEqual(['B U2']);
    expect(movesOf('(;SZ[9:20];B[tt])')).toEqual([]);
  });

  test('boards go from 1 to 52 lines', () => {
    expect(inspected('(;SZ[52];B[ZZ];W[Aa])')).toMatchObject({ black: ['BB1'], white: ['AB52'] });
    expect(inspected('(;SZ[1];B[aa])')).toMatchObject({ moves: ['B A1'], black: [] });
  });

  test('a rectangle may be given by any two corners, and is cut to the board', () => {
    expect(inspected('(;SZ[3]AB[ba:ab]AW[cb:ee])')).toMatchObject({
      black: ['A2', 'A3', 'B2', 'B3'],
      white: ['C1', 'C2'],
    });
  });

  test('information may stand in a later node', () => {
    expect(inspected('(;GM[1];PB[Ann]KM[375];B[aa]RE[b+resign])')).toMatchObject({
      players: { black: 'Ann' },
      komi: 7.5,
      result: 'B+R',
    });
  });
});

describe('deviations', () => {
  test.each([
    ['(SZ[9];B[aa])', 'missing-semicolon'],
    ['(;SZ[9](B[aa]))', 'missing-semicolon'],
    ['(;SiZe[9];Black[aa])', 'long-names'],
    ['(;SZ[9]SZ[13];B[aa])', 'repeated-property'],
    ['(;SZ[9];B[aa][bb])', 'repeated-property'],
    ['(;GM[1]\\r\\nSZ[9]\\r\\n;B[aa]\\r\\n)', 'stray-text'],
    ['(;SZ[9] -- (;B[aa]) -- (;B[bb]))', 'stray-text'],
    ['(;SZ[9]lower[;B[cc\\]];B[aa])', 'stray-text'],
    ['Hello (you) [1] (;-) (;SZ[9];B[aa]) bye (Me)', 'outside-text'],
    ['(;SZ[9];B[aa]))', 'outside-text'],
    ['(;SZ[9];B[aa];W[jj])', 'off-board'],
    ['(;SZ[9];B[aa];W[e2e4])', 'bad-value'],
    ['(;GM[]SZ[]SZ[9];B[aa])', 'bad-value'],
    ['(;SZ[9](;B[aa]', 'cut-off'],
    ['(;SZ[9];B[aa]C[unfinished \\]', 'cut-off'],
    ['(;SZ[9];B[aa];W', 'cut-off'],
  ])('%s is Black on A9, with the warning %s', (text, code) => {
    expect(inspected(text)).toMatchObject({ size: [9, 9], moves: ['B A9'], games: 1 });
    expect(repairsOf(text)).toContain(code);
  });

  test('a valid file gets no warning, and keeps its spellings', () => {
    const text = '(;GM[1]FF[4]SZ [19] KM[6.50]RE[W+Resign]DT[2019-04-06,07]PB[]; B [pd] ;W[tt])';
    expect(repairsOf(text)).toEqual([]);
    expect(writeSgf(readRecords(text))).toContain('KM[6.50]RE[W+Resign]DT[2019-04-06,07]');
  });

  test.each([
    ['C[see [1] and [2] below]', 'see [1] and [2] below'],
    ['C[a [[1]] b]', 'a [[1]] b'],
    ['C[a [b]PB[c]', 'a [b'],
    ['C[a [b] PB [c]', 'a [b'],
    ['C[a [b] ;B[aa]', 'a [b'],
    ['C[a [b\\] c] d', 'a [b] c'],
  ])('%s has the comment %j', (property, comment) => {
    expect(inspected(`(;${property})`).comment).toBe(comment);
  });

  test('a cut-off file loses only the unfinished property', () => {
    expect(rootOf('(;PB[Ann]AB[aa][b')).toEqual({ GM: ['1'], SZ: ['19'], PB: ['Ann'] });
  });

  test('unknown properties are kept and repeated ones joined', () => {
    expect(rootOf('(;MULTIGOGM[1]TR[aa]TR[bb])')).toMatchObject({
      MULTIGOGM: ['1'],
      TR: ['aa', 'bb'],
    });
  });

  test.each(['KM[]', 'KM[six]', 'HA[even]', 'HA[7.5]', 'HA[-2]', 'AB[]'])('%s is absent', (it) => {
    expect(rootOf(`(;${it})`)).toEqual({ GM: ['1'], SZ: ['19'] });
  });

  test('two moves in one node are played in their order', () => {
    expect(movesOf('(;SZ[9];W[aa]B[bb];W[cc])')).toEqual(['W A9', 'B B8', 'W C7']);
  });

  test('TE, RD and KO are information only in a root without its semicolon', () => {
    expect(inspected('(TE[Cup]RD[2020-01-02]KO[黒5目半];B[aa])')).toMatchObject({
      event: 'Cup',
      date: '2020-01-02',
      komi: 5.5,
    });
    expect(rootOf('(;TE[1]KO[])')).toMatchObject({ TE: ['1'], KO: [''] });
  });

  test('warnings are bounded, and a cut-off is never crowded out', () => {
    const bad = Array.from({ length: 100 }, (_, index) => `;B[${index}]`).join('');
    const { repairs, warnings } = readOne(`(;${bad}`);
    expect(repairs.length).toBeLessThan(25);
    expect(repairs.map(({ code }) => code)).toEqual(expect.arrayContaining(['cut-off', 'more']));
    expect(warnings).toHaveLength(repairs.length);
  });
});

describe('refusals', () => {
  test.each([
    ['', 'empty'],
    [' \r\n\ufeff', 'empty'],
    ['Dear Ann (and Bob),', 'not-a-record'],
    ['<html><script>for(;;){f(A[0])}</script></html>', 'web-page'],
    ['(;GM[4]SZ[15];B[hh])', 'other-game'],
    ['(;SZ[0])', 'impossible-board'],
    ['(;SZ[19:53])', 'impossible-board'],
    ['(;GM[4102]SZ[12])', 'bad-options'],
    ['(;GM[4102]KOKYU[2])', 'newer-version'],
  ])('%j is refused as %s', (text, code) => {
    expect(refusal(() => readRecords(text))).toBe(code);
  });

  test('a foreign game in a collection is skipped with a warning', () => {
    const records = readRecords('(;B[aa])(;GM[3];W[e2e4])');
    expect(records.map(({ repairs }) => repairs)).toEqual([
      [{ code: 'game-skipped', detail: '2' }],
    ]);
  });

  test('a record inside a web page is read', () => {
    expect(movesOf('<html><pre>(;SZ[9];B[aa])</pre></html>')).toEqual(['B A9']);
  });
});
