import { expect } from 'vitest';
import { Random } from '../../../src/core/random.js';
import { createGame } from '../../../src/index.js';
import { referenceBlockGo } from './blockgo.js';
import { referenceGo } from './go.js';
import { referenceMargo } from './margo.js';

const REFERENCES = { go: referenceGo, blockgo: referenceBlockGo, margo: referenceMargo };
const LONGEST_GAME = 400;

const GO_RULES = ['japanese', 'korean', 'chinese', 'aga', 'new-zealand', 'tromp-taylor'];
export const SMALL_BLOCKS = [
  { shape: [1, 1], count: 12 },
  { shape: [2, 1], count: 6 },
  { shape: [2, 2], count: 1 },
];

/** Small boards, where captures and repetitions are common. */
export const VARIANTS = [
  ...GO_RULES.flatMap((rules) => [2, 3, [5, 3]].map((size) => ({ game: 'go', size, rules }))),
  { game: 'blockgo', size: 6 },
  { game: 'blockgo', size: 3, blocks: SMALL_BLOCKS },
  { game: 'blockgo', size: 4, blocks: SMALL_BLOCKS, freePass: true },
  ...['standard', 'browne'].flatMap((rules) =>
    [3, 4, 5].map((size) => ({ game: 'margo', size, rules })),
  ),
  { game: 'margo', size: 4, firstCapture: true },
];

/** Plays one random game on both, comparing why each move is illegal. Returns the reasons met. */
export function playInLockStep(options, seed) {
  const random = new Random(seed);
  const game = createGame(options);
  const reference = REFERENCES[options.game](game.options);
  const { candidates } = reference;
  const met = new Set();
  for (let ply = 0; ply < LONGEST_GAME; ply++) {
    const reasons = reference.reasons(candidates);
    const legal = candidates.filter((_, index) => reasons[index] === null);
    const describe = (refusals, moves, board) =>
      JSON.stringify([refusals, moves.toSorted(), board('black').sort(), board('white').sort()]);
    const ours = candidates.map((move) => game.whyIllegal(move));
    expect(
      describe(ours, game.legalMoves(), (color) => game.pieces(color)),
      `seed ${seed}: ${game.moves}`,
    ).toBe(describe(reasons, legal, reference.pieces));
    reasons.forEach((reason) => met.add(reason));
    if (legal.length === 0) break;
    // Drawing again makes passes rare enough for the board to fill.
    const drawn = random.pick(legal);
    const move = drawn === 'pass' ? random.pick(legal) : drawn;
    game.play(move);
    reference.play(move);
  }
  return met;
}
