import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readRecords, recordFromGame, writeSgf } from '../../src/records/index.js';
import { moveNamer } from '../../src/records/replay.js';
import { mainLine, setProperties } from '../../src/records/tree.js';
import { kokyu } from '../cli/run.js';
import { gameOn, go, margo, ORIENTATIONS, turner, type Board } from './boards.js';

interface Blunder {
  board: Board;
  blunder: string;
  good: string;
  says: string;
}

const BLUNDERS: Record<string, Blunder> = {
  'a race lost by playing elsewhere': {
    board: go(`
      . X . X O . O
      X X X X O O .
      . X X X O O O
      O O O X O . O
      O O O X X O O
      X X X O O O .
      . X X O . O O`),
    blunder: 'pass',
    good: 'A5',
    says: 'A5 would have captured the 6 stones',
  },
  'an eye filled': {
    board: go(`
      . O . O X . X
      O O O O X X X
      . O . O X . X
      O O O O X X X
      O . O O O O O
      O O O . O . O
      . O O O O O .`),
    blunder: 'F7',
    good: 'pass',
    says: 'It fills one of Black’s own eyes.',
  },
  'BlockGo: the last large block left in the case': {
    board: {
      game: 'blockgo',
      size: 4,
      black: 'C1-C3',
      white: 'D2-D4 A4',
      more: {
        blocks: [
          { shape: [1, 1], count: 2 },
          { shape: [1, 3], count: 1 },
          { shape: [2, 3], count: 1 },
        ],
      },
    },
    blunder: 'A2',
    good: 'A1-B3',
    says: '6-square block no longer fits',
  },
  'Margo: a capture missed': {
    board: margo(4, 'A5 C5 E1 G7', 'A1 A3 C3 C1 G1'),
    blunder: 'A7',
    good: 'E3',
    says: 'E3 would have captured the 4 balls',
  },
};

function recordOf(board: Board, move: string, orientation = 0) {
  const game = gameOn(board, orientation);
  game.play(turner(board, orientation)(move));
  return recordFromGame(game);
}

function reviewed(sgf: string, ...flags: string[]) {
  const { status, stdout, stderr } = kokyu(['review', '-', ...flags], sgf);
  expect(status, stderr).toBe(0);
  return readRecords(stdout);
}

describe('known blunders, in all eight orientations', () => {
  const cases = Object.values(BLUNDERS).flatMap((example) =>
    ORIENTATIONS.flatMap((orientation) =>
      [example.blunder, example.good].map((move) => ({ example, orientation, move })),
    ),
  );
  let results;
  beforeAll(() => {
    const records = cases.map((it) => recordOf(it.example.board, it.move, it.orientation));
    results = reviewed(writeSgf(records)).map((record, index) => ({ ...cases[index], record }));
  }, 240_000);

  test.each(Object.entries(BLUNDERS))('%s', (_, example) => {
    const own = results.filter((result) => result.example === example);
    expect(own).toHaveLength(16);
    for (const { record, move, orientation } of own) {
      const turn = turner(example.board, orientation);
      const [played, better] = record.root.children;
      const { BM, DO, C } = played.properties;
      if (move === example.good) {
        expect([BM, DO, C, better]).toEqual([undefined, undefined, undefined, undefined]);
        continue;
      }
      expect(BM ?? DO).toBeDefined();
      expect(C[0]).toContain(turn(example.says));
      expect(moveNamer(record)(better).move).toBe(turn(example.good));
    }
  });
});

describe('kokyu review', () => {
  const { board, blunder } = BLUNDERS['Margo: a capture missed'];
  const annotated = (properties) => {
    const record = recordOf(board, blunder);
    setProperties(record.root.children[0], properties);
    return writeSgf([record]);
  };

  test('keeps the user’s comment, and a second review adds nothing', () => {
    const once = reviewed(annotated({ C: ['My idea.\n\nReally.'] }));
    expect(once[0].root.children[0].properties.C[0]).toMatch(
      /^My idea\.\n\nReally\.\n\n\[kokyu \?+!?\] Move 1 lost about \d+ points\./,
    );
    expect(writeSgf(reviewed(writeSgf(once)))).toBe(writeSgf(once));
  });

  test('keeps the user’s own annotation, and writes Japanese', () => {
    const { properties } = reviewed(annotated({ TE: ['1'] }), '--lang', 'ja')[0].root.children[0];
    expect(Object.keys(properties)).toEqual(['B', 'TE', 'C']);
    expect(properties.C[0]).toContain('玉4個を取れました');
  });

  test('goes on past an illegal move', () => {
    const sgf = readFileSync(
      new URL('../fixtures/records/illegal-move.sgf', import.meta.url),
      'utf8',
    );
    const line = mainLine(reviewed(sgf, '--visits', '8')[0].root);
    expect(line).toHaveLength(12);
    expect(line[10].properties.C[0]).toMatch(/^The ko is taken back at once\./);
  });

  test('reviews a folder, and one bad file does not stop the rest', () => {
    const folder = mkdtempSync(join(tmpdir(), 'kokyu-review-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, 'club'));
    writeFileSync(join(folder, 'a.sgf'), 'Not a game.');
    writeFileSync(join(folder, 'b.sgf'), '(;SZ[30];B[aa])');
    writeFileSync(join(folder, 'club', 'c.SGF'), annotated({}));
    writeFileSync(join(folder, 'notes.md'), 'Left alone.');
    const output = join(folder, 'out');
    const { status, stderr } = kokyu(['review', folder, '--output', output]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/a\.sgf: not a game record\n.*b\.sgf: .*size.*File 3 of 3/s);
    expect(readdirSync(output).sort()).toEqual(['b.sgf', 'club']);
    expect(readFileSync(join(output, 'club', 'c.SGF'), 'utf8')).toContain('would have captured');
    expect(kokyu(['review', folder, '--output', folder]).status).toBe(2);
  });
});
