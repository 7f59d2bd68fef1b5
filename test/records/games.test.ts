import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { createGame } from '../../src/index.js';
import { formatResult } from '../../src/records/games.js';
import {
  gameFromRecord,
  gameInfo,
  recordFromGame,
  writeMargoList,
  writeSgf,
} from '../../src/records/index.js';
import { inspected, readOne, refusal, repairsOf } from './support.js';

const turn = fc.constantFrom(undefined, 'black', 'white');
const komi = fc.constantFrom(undefined, 0, -2, 3.75, 375, 1 / 3);
const setup = (black, white) =>
  fc.record({ black: fc.shuffledSubarray(black), white: fc.shuffledSubarray(white), turn });

const OPTIONS = {
  go: fc.record({
    size: fc.constantFrom(7, [9, 7], 21),
    rules: fc.constantFrom('japanese', 'korean', 'chinese', 'aga', 'new-zealand', 'tromp-taylor'),
    komi,
    handicap: fc.nat(4),
    setup: setup(['A1', 'G7', 'B5'], ['B2', 'A7']),
  }),
  blockgo: fc.record({
    size: fc.integer({ min: 5, max: 9 }),
    komi,
    blocks: fc.constantFrom(undefined, [
      { shape: [3, 1], count: 2 },
      { shape: [1, 1], count: 9 },
    ]),
    freePass: fc.boolean(),
    setup: setup(['A1-C1'], ['E5', 'C3']),
  }),
  margo: fc.record({
    size: fc.integer({ min: 3, max: 5 }),
    rules: fc.constantFrom('standard', 'browne'),
    firstCapture: fc.boolean(),
    setup: setup(['A1@0', 'C1@0'], ['E5@0']),
  }),
};

function randomGame(options, seed) {
  const random = new Random(seed);
  const game = createGame(options);
  for (let left = random.below(60); left > 0 && game.phase !== 'finished'; left--) {
    if (game.phase === 'playing') {
      const passes = random.below(4) === 0 && game.whyIllegal('pass') === null;
      game.play(passes ? 'pass' : random.pick(game.legalMoves()));
    } else if (random.below(2)) game.resume();
    else game.finish({ dead: game.pieces('white').slice(0, random.below(2)) });
  }
  return game;
}

test.each(Object.keys(OPTIONS))('%s: a game comes back from its SGF, with no warning', (name) => {
  const comesBack = fc.property(OPTIONS[name], fc.integer(), (options, seed) => {
    const game = randomGame({ game: name, ...options }, seed);
    const record = readOne(writeSgf(recordFromGame(game)));
    expect(record.warnings).toEqual([]);
    expect(gameFromRecord(record).toJSON()).toEqual(game.toJSON());
  });
  fc.assert(comesBack, { seed: 1, numRuns: 80 });
});

describe('version 1 stays readable', () => {
  const saved = (name) =>
    readOne(readFileSync(new URL(`../fixtures/saved-records/${name}-1.sgf`, import.meta.url)));

  test('BlockGo', () => {
    expect(gameFromRecord(saved('blockgo')).toJSON()).toMatchObject({
      moves: ['C3-D4', 'pass', 'A1'],
      options: {
        game: 'blockgo',
        size: 7,
        komi: 2,
        blocks: [
          { shape: [1, 1], count: 4 },
          { shape: [2, 2], count: 3 },
        ],
        freePass: true,
        setup: { white: ['G7'] },
      },
    });
  });

  test('Margo', () => {
    const game = gameFromRecord(saved('margo'));
    expect(game.options).toMatchObject({ size: 4, rules: 'browne', firstCapture: true });
    expect(game.pieces('black').sort()).toEqual(['E5@0', 'G7@0']);
    expect(gameInfo(saved('margo')).swapped).toBe(true);
  });

  test('Go', () => {
    expect(gameFromRecord(saved('go')).result?.score).toEqual({ black: 25, white: 3.75 });
  });
});

test("a match's players and result are written as text", () => {
  const details = {
    players: { black: 'A];B[aa', white: 'B\\' },
    result: 'W+T',
    date: '2024-03-09',
  };
  const written = writeSgf(recordFromGame(createGame({ game: 'go' }), details));
  expect(inspected(written)).toMatchObject({ ...details, moves: [] });
});

test.each([
  [{ winner: 'black', reason: 'resignation' }, 'B+R'],
  [{ winner: 'white', reason: 'time' }, 'W+T'],
  [{ winner: 'white', reason: 'foul' }, 'W+F'],
  [{ winner: 'black', reason: 'score', score: { black: 3.5, white: 9 } }, 'B+5.5'],
  [{ winner: 'black', reason: 'first-capture', score: { black: 3, white: 9 } }, 'B+'],
  [{ winner: null, reason: 'score', score: { black: 9, white: 9 } }, '0'],
])('%j is %s', (ending, written) => {
  expect(formatResult(ending)).toBe(written);
});

test('a pass that the server left out is put back', () => {
  expect(gameFromRecord(readOne('(;SZ[9];B[aa];B[bb])')).moves).toEqual(['A9', 'pass', 'B8']);
});

test('a record that no game can follow names the move', () => {
  expect(() => gameFromRecord(readOne('(;SZ[9];B[aa];W[aa])'))).toThrow(/move 2, W A9/);
  expect(refusal(() => gameFromRecord(readOne('(;B[aa];AW[bb])')))).toBe('late-setup');
});

describe("Margo's move list", () => {
  test.each(['C5* E5 G7', '1. c5* e5\r\n2. g7', '1.C5*, 2.E5, 3.G7'])('%j is read', (text) => {
    expect(inspected(text)).toMatchObject({
      game: 'margo',
      size: [7, 7],
      swapped: true,
      moves: ['W C5', 'B E5', 'W G7'],
    });
    expect(writeMargoList(readOne(text))).toBe('C5* E5 G7\n');
  });

  test('a heading carries the options', () => {
    const game = createGame({ game: 'margo', size: 4, rules: 'browne', firstCapture: true });
    game.play('C5');
    const list = writeMargoList(recordFromGame(game));
    expect(list).toBe('Margo 4 browne first-capture\nC5\n');
    expect(gameFromRecord(readOne(list)).toJSON()).toEqual(game.toJSON());
  });

  test('a ball with nothing to rest on is left out', () => {
    expect([inspected('A1 B2 C1').moves, repairsOf('A1 B2 C1')]).toEqual([
      ['W A1', 'W C1'],
      ['unplayable-move'],
    ]);
  });

  test('Go moves are no such list, and a list holds neither Go nor setup', () => {
    expect(refusal(() => readOne('Q16 D4 R4'))).toBe('not-a-record');
    expect(refusal(() => writeMargoList(readOne('(;B[aa])')))).toBe('cannot-write');
    expect(refusal(() => writeMargoList(readOne('(;GM[4102]AB[A1@0])')))).toBe('cannot-write');
  });
});

describe('what other programs read', () => {
  test('a handicap of 1 is no HA, and still comes back', () => {
    const sgf = writeSgf(recordFromGame(createGame({ game: 'go', handicap: 1 })));
    expect(sgf).not.toContain('HA[');
    expect(gameFromRecord(readOne(sgf)).options).toMatchObject({ handicap: 1, komi: 0.5 });
  });

  test('a count has its territory, also under dead stones', () => {
    const setup = { black: ['B1', 'B2'], white: ['C1', 'C2', 'A2'] };
    const game = createGame({ game: 'go', size: [4, 2], rules: 'chinese', setup });
    game.play('pass');
    game.play('pass');
    expect(writeSgf(recordFromGame(game))).not.toMatch(/T[BW]\[/);
    game.finish({ dead: ['A2'] });
    expect(writeSgf(recordFromGame(game))).toContain('DEAD[aa]TB[ab][aa]TW[db][da])');
  });

  test.each([
    [
      { kind: 'byoyomi', mainMs: 600_000, periodMs: 30_000, periods: 3 },
      'TM[600]OT[3x30 byo-yomi]',
    ],
    [{ kind: 'fischer', mainMs: 300_000, incrementMs: 2500 }, 'TM[300]OT[2.5 fischer]'],
  ])('the clock %j is %s', (clock, written) => {
    expect(writeSgf(recordFromGame(createGame({ game: 'go' }), {}, clock))).toContain(written);
  });
});
