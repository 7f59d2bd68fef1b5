import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gameFromRecord, readRecords, writeSgf } from '../../src/records/index.js';
import { inspected, refusal, repairsOf } from './support.js';

describe('GIB', () => {
  const gib = (header, game = []) =>
    ['\\HS', ...header.map((it) => `\\[${it}\\]`), '\\HE', '\\GS', ...game, '\\GE', ''].join(
      '\r\n',
    );

  test.each([
    [0, 'B+12.5'],
    [1, 'W+12.5'],
    [3, 'B+R'],
    [4, 'W+R'],
    [7, 'B+T'],
    [8, 'W+T'],
    [255, undefined],
  ])('the result code %i is %s', (code, result) => {
    const file = gib([`GAMEINFOMAIN=GRLT:${code},ZIPSU:125`, 'GAMERESULT=white wins']);
    expect(inspected(file).result).toBe(result);
  });

  test('each field has its fallback', () => {
    const file = gib([
      'GAMETAG=S0,G55,\t\tW1,Z20,I:x',
      'GAMEINFOSUB=GNAME:x,GDATE:2019- 4- 6-21-15-00',
      'BUSERINFO=BID:ann,BLV:3',
      'GAMEWHITENAME=Bob (Jr)(4段)',
    ]);
    expect(inspected(file)).toMatchObject({
      komi: 5.5,
      result: 'W+2',
      date: '2019-04-06',
      players: { black: 'ann', white: 'Bob (Jr)' },
      ranks: { white: '4段' },
    });
  });

  test('a komi of 0 is not replaced by the fallback', () => {
    expect(inspected(gib(['GAMEINFOMAIN=GONGJE:0', 'GAMETAG=G65'])).komi).toBe(0);
  });

  test('White starts after the handicap, whose third stone is at the top left', () => {
    expect(inspected(gib(['GAMEINFOMAIN=LINE:13'], ['INI 0 1 3 &4', 'SKI 0 2']))).toMatchObject({
      size: [13, 13],
      handicap: 3,
      black: ['D10', 'D4', 'K10'],
      moves: ['W pass'],
    });
  });

  test('commentary after the game holds no moves', () => {
    const file = `${gib([], ['STO 0 2 1 0 0'])}\\GS\nSTO 0 3 2 1 1\n\\GE`;
    expect(inspected(file).moves).toEqual(['B A19']);
  });

  test('a move off the board or cut short is left out', () => {
    const file = '\\HS\n\\HE\n\\GS\nSTO 0 2 1 0 0\nSTO 0 3 2 19 0\nSTO 0 4 1 3 1';
    expect(inspected(file).moves).toEqual(['B A19']);
    expect(repairsOf(file)).toEqual(['cut-off', 'off-board', 'bad-value']);
  });

  test('an impossible board is refused', () => {
    const file = gib(['GAMEINFOMAIN=LINE:99'], ['INI 0 1 2', 'STO 0 2 1 80 80']);
    expect(refusal(() => readRecords(file))).toBe('impossible-board');
  });
});

describe('NGF', () => {
  const ngf = ({ title = 'Game', handicap = 0, komi = 6, result = '' }) =>
    `${title}\n19\nLee Se  9DP\nann 4K\nsite\n${handicap}\n0\n${komi}\n20190406 [ 9: 5]\n5\n${result}\n9\nPMABWQEEQ\n`;

  test('White is named first, and komi gets its half', () => {
    expect(inspected(ngf({ result: 'Black wins by 2.5!' }))).toMatchObject({
      players: { white: 'Lee Se', black: 'ann' },
      komi: 6.5,
      result: 'B+2.5',
      date: '2019-04-06',
    });
  });

  test('a handicap game has its stones and no half', () => {
    expect(inspected(ngf({ handicap: 3, komi: 0 }))).toMatchObject({
      komi: 0,
      black: ['D16', 'D4'],
      white: ['Q16'],
    });
  });

  test.each(['', '2019', '\n\nGame'])('the title may be %j', (title) => {
    expect(inspected(ngf({ title }))).toMatchObject({ komi: 6.5, players: { black: 'ann' } });
  });

  test('the older kind has its own order', () => {
    const header = ['Cup', 'Bob 初段', 'Ann 五段', '', '', '2006-9-5', 9, 0, 0, 6, 1, 1];
    const file = `${header.map((line) => `GI${line}\n`).join('')}PMABBBCCB\nIDB[1] text`;
    expect(inspected(file)).toMatchObject({
      players: { white: 'Bob', black: 'Ann' },
      size: [9, 9],
      komi: 6.5,
      date: '2006-09-05',
      moves: ['B A8'],
    });
  });
});

describe('UGF', () => {
  const ugf = (header, data = '', rest = '') => `[Header]\n${header}\n[Data]\n${data}\n${rest}`;

  test.each([
    ['B,7.50', 'B+7.5'],
    ['W,C', 'W+R'],
    ['B,F1', 'B+F'],
    ['W,T', 'W+'],
    ['D,', '0'],
    ['N1,', 'Void'],
    ['P,', undefined],
  ])('Winner=%s is %s', (written, result) => {
    expect(inspected(ugf(`Winner=${written}`)).result).toBe(result);
  });

  test('rows count from the bottom only for IGS', () => {
    expect(inspected(ugf('CoordinateType=IGS', 'QD,B1,1,0')).moves).toEqual(['B R4']);
    expect(inspected(ugf('CoordinateType=JPN', 'QD,B1,1,0')).moves).toEqual(['B R16']);
  });

  test('number 0 is a handicap stone, and komi may be negative', () => {
    const file = ugf('Size=9\nHdcp=2,-4.50', 'AA,B1,0,0\nBB,B1,0,0\nCC,W1,1,0');
    expect(inspected(file)).toMatchObject({
      handicap: 2,
      komi: -4.5,
      black: ['A9', 'B8'],
      moves: ['W C7'],
    });
  });

  test('comments go to their moves, and a mail address goes nowhere', () => {
    const review =
      '[ReviewNode]\nNODE,1,0\n[ReviewComment]\n.Comment,1\nHi\n.Comment,2\n[ann]\n(;b\n';
    const written = writeSgf(
      readRecords(ugf('PlayerB=ann,2k,,ann@example.org', 'AA,B1,1,0', review)),
    );
    expect(written).toBe('(;GM[1]FF[4]CA[UTF-8]SZ[19]PB[ann]BR[2k]C[Hi]\n;B[aa]C[[ann\\]\n(;b])\n');
  });
});

describe('a Margo game saved by Jocly', () => {
  const saved = (name) =>
    readFileSync(new URL(`../fixtures/saved-records/jocly-${name}.json`, import.meta.url));

  test('has Jocly’s own balls, after its captures', () => {
    const game = gameFromRecord(readRecords(saved('shibumi-spargo'))[0]);
    expect([game.options.size, game.moves.length]).toEqual([4, 18]);
    expect(game.moves.slice(0, 3)).toEqual(['C3', 'A1', 'G7']);
    expect([game.pieces('white').length, game.pieces('black').length]).toEqual([8, 8]);
  });

  test('takes its size from its name, with a byte order mark or indented', () => {
    const indented = `\ufeff${JSON.stringify(JSON.parse(saved('margo5')), null, 2)}`;
    expect(gameFromRecord(readRecords(indented)[0]).options.size).toBe(5);
  });

  test.each([
    ['{"game":"classic-chess","playedMoves":[]}', 'other-game'],
    ['{"game":"margo99","playedMoves":[]}', 'bad-options'],
    ['{"game":"margo5","playedMoves":[{"pos":"55"}]}', 'illegal-move'],
    ['{"game":"margo5","playedMoves":[{"pos":"-1"}]}', 'illegal-move'],
    ['{"game":"margo5","playedMoves":[null]}', 'illegal-move'],
    ['{"game":"margo5","playedMoves":[{"pos"', 'not-a-record'],
  ])('%s is refused', (text, code) => {
    expect(() => readRecords(text)).toThrow(expect.objectContaining({ code }));
  });
});
