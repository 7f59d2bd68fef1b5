import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { moveOf } from '../../src/games/position-view.js';
import { createGame } from '../../src/games/registry.js';
import { explainHint, explainMistake } from '../../src/review/explain.js';
import { PROFILES } from '../../src/review/games/index.js';
import { findFaults } from '../../src/review/facts/faults.js';
import { findReason } from '../../src/review/facts/merits.js';
import { gameOn, go, margo, ORIENTATIONS, turner, voiceOf, words, type Board } from './boards.js';

const stones = (black: string, white: string, size = 9): Board => ({
  game: 'go',
  size,
  black,
  white,
});
const blocks = (black: string, white: string, size = 9): Board => ({
  game: 'blockgo',
  size,
  black,
  white,
});

const TWO_EYES = go(`
  . . . . . .
  . . . . . .
  . . . . . .
  O O O O O .
  X X X X O .
  . X . X O .`);
const UNDERPASS = margo(4, 'C3 C5', 'A3 A5 E3 E5 B4@1');

interface FaultCase {
  board: Board;
  /** The move, then the expected play. */
  played: string;
  better: string;
  /** Stones that the engine gives to White after the move played, and to Black after the better. */
  dying?: string;
  /** Each fault as its kind, its move and its count. */
  faults: string[];
}

const FAULTS: Record<string, FaultCase> = {
  'stones left in atari': {
    board: stones('D4 D5', 'C4 C5 E4 E5 D3'),
    played: 'H8 D6',
    better: 'D6',
    faults: ['left-in-atari D6 2'],
  },
  'stones that are lost either way are no reason': {
    board: stones('D4 D5', 'C4 C5 E4 E5 D3'),
    played: 'J9 D6',
    better: 'G5 D6',
    faults: [],
  },
  'a capture missed': {
    board: stones('C4 C5 E4 E5 D3', 'D4 D5'),
    played: 'H8 D6',
    better: 'D6',
    faults: ['capture-missed D6 2'],
  },
  'a self-atari': {
    board: stones('D4', 'C4 C5 E4 E5 D3'),
    played: 'D5 D6',
    better: 'G7',
    faults: ['self-atari D6 2'],
  },
  'a stone in atari that the engine would not take is no reason': {
    board: stones('', 'C4 E4 D3'),
    played: 'D4 G7',
    better: 'G5',
    faults: [],
  },
  'an eye filled': {
    board: TWO_EYES,
    played: 'A1 C1',
    better: 'pass',
    faults: ['eye-filled A1 0', 'self-atari C1 7'],
  },
  'a false eye is no eye': {
    board: stones('A2 B1', 'B2'),
    played: 'A1 G7',
    better: 'G7',
    faults: ['corner-missed G7 0'],
  },
  'a cut': {
    board: stones('D4 E5', 'D5'),
    played: 'H2 E4',
    better: 'E4',
    faults: ['cut-allowed E4 2'],
  },
  'stones that can still join elsewhere are not cut': {
    board: stones('D4 E5', 'G7'),
    played: 'H2 E4',
    better: 'E4',
    faults: [],
  },
  'a capture some moves on': {
    board: stones('B2', 'B3 C2'),
    played: 'H8 A2 H7 B1',
    better: 'B1',
    faults: ['captured A2 1'],
  },
  'a group that dies': {
    board: stones('A2 B2 C2 D2 D1', 'A3 B3 C3 D3 E3 E2 E1'),
    played: 'H8 B1',
    better: 'B1',
    dying: 'A2 B2 C2 D2 D1',
    faults: ['dies B1 5'],
  },
  'BlockGo: a block captured by one that covers three breathing points': {
    board: blocks('', 'A4'),
    played: 'A1-A3 B1-B3',
    better: 'E5',
    faults: ['self-atari B1-B3 1'],
  },
  'BlockGo: the last place for a large block is taken': {
    board: blocks('C1-C3 C5', 'D2-D4 B4', 5),
    played: 'E5 B2',
    better: 'A1-B3',
    faults: ['no-longer-fits B2 6'],
  },
  'BlockGo: a small block where a large one fits': {
    board: blocks('', ''),
    played: 'E5 A1-B3',
    better: 'D4-E6',
    faults: ['larger-block D4-E6 6'],
  },
  'Margo: an overpass allowed': {
    board: UNDERPASS,
    played: 'G7 D4',
    better: 'D4',
    faults: ['overpass-allowed D4 2'],
  },
  'Margo: an overpass missed': {
    board: { ...UNDERPASS, turn: 'white' },
    played: 'G7 D4',
    better: 'D4',
    faults: ['overpass-missed D4 2'],
  },
  'Margo: balls left to be captured': {
    board: margo(4, 'A1', 'A3'),
    played: 'G7 C1',
    better: 'C1',
    faults: ['left-in-atari C1 1'],
  },
};

const brief = ({ kind, move, count }) => `${kind} ${moveOf(move)} ${count}`;

describe('what was wrong with a move, in all eight orientations', () => {
  test.each(Object.entries(FAULTS))('%s', (_, { board, played, better, dying, faults }) => {
    for (const orientation of ORIENTATIONS) {
      const turn = turner(board, orientation);
      const option = (text: string, owner: number) => {
        const [move, ...line] = words(turn(text));
        const ownership = Object.fromEntries(words(turn(dying ?? '')).map((at) => [at, owner]));
        return { move, line, ownership };
      };
      const { position } = gameOn(board, orientation);
      const found = findFaults(position, option(played, -1), option(better, 1));
      expect(found.map(brief)).toEqual(faults.map(turn));
    }
  });
});

/** A board, the engine's move, each fact as above, and the tip. */
const MERITS: Record<string, [Board, string, string[], string?]> = {
  'a capture': [stones('C4 E4 D3', 'D4'), 'D5', ['captures D5 1']],
  'a rescue': [stones('D4', 'C4 E4 D3'), 'D5', ['rescues D5 1']],
  'an atari': [stones('C4 E4', 'D4'), 'D5', ['atari D5 1']],
  'two eyes': [stones('A2 B2 C2 D2 D1', 'A3 B3 C3 D3 E3 E2 E1'), 'B1', ['lives B1 6']],
  'a cut': [stones('D5', 'D4 E5 D3 F5'), 'E4', ['cuts E4 4']],
  'an empty corner': [stones('', 'Q16', 19), 'D4', ['corner D4 0'], 'corners'],
  'a corner that is taken': [stones('', 'D4', 19), 'F3', []],
  'the second line is no way to take a corner': [stones('', '', 19), 'B2', []],
  'a side, after the corners': [stones('D4 Q4', 'D16 Q16', 19), 'K4', ['side K4 0'], 'corners'],
  'a side, before the corners': [stones('D4 Q4', 'D16', 19), 'K4', []],
  'an early connection': [stones('D4 E5', 'D5 D6'), 'E4', ['connects E4 2'], 'thickness'],
  'a connection with no fight near': [stones('D4 E5', 'H8'), 'E4', ['connects E4 2']],
  'a small capture passed up': [
    stones('B1', 'A1', 19),
    'Q16',
    ['corner Q16 0', 'small-capture A2 1'],
    'chase',
  ],
  'a large capture passed up is no lesson': [stones('B1 B2 B3', 'A1 A2 A3', 19), 'K10', []],
  'atari from the right side': [
    stones('C3 D4', 'D3 E2 C2'),
    'E3',
    ['atari E3 1', 'rash-atari D2 0'],
    'liberties',
  ],
  'BlockGo: one eye': [blocks('A2 B2', ''), 'B1', ['lives B1 3']],
  'BlockGo: the last block': [
    { ...blocks('', ''), more: { blocks: [{ shape: [1, 3], count: 1 }] } },
    'C3-E3',
    ['last-block C3-E3 0'],
  ],
  'BlockGo: no room left': [blocks('C1-C3 C5', 'D2-D4 B4', 5), 'A2', ['shuts-out A2 6']],
  'BlockGo: the largest block': [blocks('', ''), 'D4-E6', ['largest-block D4-E6 6']],
  'Margo: an overpass': [{ ...UNDERPASS, turn: 'white' }, 'D4', ['overpass D4 2']],
  'Margo: a first ball has no reason': [margo(4, '', ''), 'C3', []],
};

describe('what is good about a hint, in all eight orientations', () => {
  test.each(Object.entries(MERITS))('%s', (_, [board, move, facts, tip]) => {
    for (const orientation of ORIENTATIONS) {
      const turn = turner(board, orientation);
      const reason = findReason(gameOn(board, orientation).position, turn(move));
      expect([reason.facts.map(brief), reason.tip]).toEqual([facts.map(turn), tip]);
    }
  });
});

describe('sentences', () => {
  const mistake = {
    color: 'black',
    move: 'H8',
    grade: 'mistake',
    points: 8.6,
    chances: [0.7, 0.2],
    better: ['D6'],
    refutation: [],
    faults: [],
  };
  const option = (move, line = []) => ({ move, line, ownership: {} });

  test('give the estimate, the fact and the better move', () => {
    const { position } = gameOn(FAULTS['stones left in atari'].board);
    const faults = findFaults(position, option('H8', ['D6']), option('D6'));
    expect(explainMistake(voiceOf('go'), { ...mistake, faults }, { number: 47 })).toBe(
      'Move 47 lost about 9 points. It leaves the 2 stones at D4 in atari: White can capture at D6. D6 was better.',
    );
    expect(explainMistake(voiceOf('go'), { ...mistake, faults }, { keepSecret: true })).toBe(
      'That move lost about 9 points.',
    );
  });

  test('give the estimate alone where the board shows nothing', () => {
    expect(explainMistake(voiceOf('go', 'ja'), mistake, { number: 3 })).toBe(
      '3手めで、およそ9目損をしました。D6のほうがよい手でした。',
    );
    expect(explainHint(voiceOf('margo'), { facts: [] }, 'black', -2.2)).toBe(
      'The computer expects White to lead by about 2 points.',
    );
  });

  test('speak of chances where few points decide the game', () => {
    expect(explainMistake(voiceOf('margo'), { ...mistake, points: 0.4 }, { number: 9 })).toMatch(
      /^Move 9 took Black’s chance of winning from about 70% to about 20%\./,
    );
  });

  test('exist in both languages, and BlockGo’s keep to its own words', () => {
    for (const game of ['go', 'blockgo', 'margo']) {
      const [en, ja] = Object.values(PROFILES[game].words).map(({ facts }) =>
        Object.keys(facts).sort(),
      );
      expect(ja).toEqual(en);
    }
    const parts = { count: 2, at: 'A1', move: 'B1', own: 'Black', enemy: 'White' };
    for (const say of Object.values(PROFILES.blockgo.words.en.facts)) {
      expect(say(parts)).not.toMatch(/stone|atari|libert|suicide|eye/);
    }
  });
});

describe.each([
  { game: 'go', size: 5 },
  { game: 'blockgo', size: 5 },
  { game: 'margo', size: 4 },
])('in random games of $game', (options) => {
  /** Some random moves, and the game after them. */
  function wander(start, random: Random, count: number) {
    const game = start.clone();
    while (game.moves.length < start.moves.length + count && game.phase === 'playing') {
      game.play(random.pick(game.legalMoves()));
    }
    return game;
  }

  const takes = (game, move: string, pieces) => {
    const after = game.clone();
    after.play(move);
    return pieces.every(({ name, color }) => !after.pieces(color).includes(name));
  };

  test('each fact has a sentence, and each capture that one names can be made', () => {
    const property = fc.property(fc.integer(), fc.integer({ min: 4, max: 24 }), (seed, length) => {
      const random = new Random(seed);
      const game = wander(createGame(options), random, length);
      fc.pre(game.phase === 'playing');
      const [played, better] = [0, 1].map(() => {
        const [move, ...line] = wander(game, random, 5).moves.slice(game.moves.length);
        return { move, line, ownership: {} };
      });
      const after = game.clone();
      after.play(played.move);
      const facts = [
        ...findFaults(game.position, played, better),
        ...findReason(game.position, better.move).facts,
      ];
      for (const { kind, move, pieces } of facts) {
        expect(PROFILES[options.game].words.en.facts).toHaveProperty(kind);
        if (/^(self|left-in)-atari/.test(kind))
          expect(takes(after, moveOf(move), pieces)).toBe(true);
        if (/capture(s|-missed)?$/.test(kind)) expect(takes(game, moveOf(move), pieces)).toBe(true);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 80 });
  });
});
