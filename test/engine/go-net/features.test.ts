import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.js';
import { takeBack } from '../../../src/engine/go/net/earlier-boards.js';
import { GoFeatures } from '../../../src/engine/go/net/features.js';
import { pointsMarked, positionAfter, positionOf } from './diagram.js';

// The numbers of KataGo's planes and facts.
const [KO, LAST_MOVE, CAUGHT, CAUGHT_BEFORE, STARTS_LADDER, OWN_AREA, ENEMY_AREA] = [
  6, 9, 14, 15, 17, 18, 19,
];
const [KOMI, PASS_ENDS_PLAY, PARITY] = [5, 14, 18];

function encode(position, withHistory = true) {
  const features = new GoFeatures(position.grid, 22);
  const facts = new Float32Array(19);
  features.encode(position, facts, withHistory);
  const { points, names } = position.grid;
  const plane = (bit) =>
    [...points].filter((at) => (features.planes[at] >> bit) & 1).map((at) => names[at]);
  return { plane, facts };
}

const LADDER = `
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . * . . . . . .
  . X o . . . . . .
  . . X X . . . . .
  . . . . . . . . .`;

test('a ladder that reaches the edge is marked, with the atari that starts it', () => {
  const { plane } = encode(positionOf(LADDER));
  expect(plane(CAUGHT)).toEqual(['C3']);
  expect(plane(STARTS_LADDER)).toEqual(['C4']);
});

test('a ladder breaker clears the mark, and the board before it keeps it', () => {
  const position = positionOf(LADDER, { turn: 'white' });
  position.playAssumingLegal(position.parseMove('G7'));
  const { plane } = encode(position);
  expect(plane(CAUGHT)).toEqual([]);
  expect(plane(CAUGHT_BEFORE)).toEqual(['C3']);
});

test('a stone in atari is not caught if it can capture its way out', () => {
  const { plane } = encode(
    positionOf(`
      . . . . .
      . O . . .
      . X . . .
      X O X . .
      . . . . .`),
  );
  expect(plane(CAUGHT)).toContain('B2');
  const { plane: freed } = encode(
    positionOf(`
      . . . . .
      . O . . .
      . X O . .
      X O X O .
      . . . . .`),
  );
  expect(freed(CAUGHT)).not.toContain('B2');
});

test('a stone in the eye of a group with two eyes counts for the group', () => {
  const diagram = `
    , o X , X O _
    X X X X X O _
    . O O O O O _`;
  const { plane } = encode(positionOf(diagram, { rules: 'chinese' }));
  expect(plane(OWN_AREA)).toEqual(pointsMarked(diagram, ',oX'));
  expect(plane(ENEMY_AREA)).toEqual(pointsMarked(diagram, '_O'));
});

test('the ko and the last moves are shown, and the moves only with history', () => {
  const position = positionAfter('B1 C1 A2 D2 B3 C3 pass B2 C2');
  const { plane, facts } = encode(position);
  expect([KO, LAST_MOVE, LAST_MOVE + 1, LAST_MOVE + 2].map(plane)).toEqual([
    ['B2'],
    ['C2'],
    ['B2'],
    [],
  ]);
  expect([...facts.subarray(0, 5)]).toEqual([0, 0, 1, 0, 0]);
  expect(encode(position, false).plane(LAST_MOVE)).toEqual([]);
});

test.each([
  ['japanese', 'E5', {}, 6.5 + 1],
  ['japanese', 'A2 A1 B1 E5', {}, -6.5],
  ['chinese', 'E5', {}, 7.5],
  ['chinese', '', { handicap: 3 }, 0.5 + 3],
  ['aga', 'E5', { handicap: 3 }, -(0.5 + 2)],
])(
  'under %s rules after "%s" %o, the player to move has a komi of %d',
  (rules, moves, options, komi) => {
    expect(encode(positionAfter(moves, { rules, ...options })).facts[KOMI] * 20).toBeCloseTo(komi);
  },
);

test('the komi wave peaks half a point above a komi that can draw', () => {
  const wave = (komi) => encode(positionAfter('E5', { rules: 'chinese', komi })).facts[PARITY];
  expect([6, 6.5, 7, 7.5].map(wave)).toEqual([0, -0.5, 0, 0.5]);
});

test.each([
  ['japanese', 1],
  ['tromp-taylor', 1],
  ['chinese', 0],
])('under %s rules, a second pass shows as %d', (rules, shown) => {
  expect(encode(positionAfter('E5 pass', { rules })).facts[PASS_ENDS_PLAY]).toBe(shown);
});

test('taking back three moves restores the boards, through captures and suicides', () => {
  const random = new Random(1);
  const position = positionAfter('', { size: [5, 4], rules: 'tromp-taylor' });
  const moves = new Int32Array(position.moveLimit);
  const boards = [];
  for (let count = 0; count < 600; count++) {
    boards.unshift(position.board.cells.slice());
    position.passes = 0;
    position.playAssumingLegal(random.pick(moves.subarray(0, position.listMoves(moves))));
    const { board } = position.clone();
    boards.slice(0, 3).forEach((cells, index) => {
      takeBack(board, position, index + 1);
      expect(board.cells.join('')).toBe(cells.join(''));
    });
  }
});
