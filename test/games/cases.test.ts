import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame } from '../../src/index.js';

const sorted = (list) => [...list].sort();

const CHECKS = {
  turn: (game, turn) => expect(game.turn).toBe(turn),
  black: (game, pieces) => expect(sorted(game.pieces('black'))).toEqual(sorted(pieces)),
  white: (game, pieces) => expect(sorted(game.pieces('white'))).toEqual(sorted(pieces)),
  legal: (game, moves) => expect(sorted(game.legalMoves())).toEqual(sorted(moves)),
  legalCount: (game, count) => expect(game.legalMoves()).toHaveLength(count),
  illegal: (game, reasons) => {
    for (const move of Object.keys(reasons)) expect(game.whyIllegal(move)).toBe(reasons[move]);
  },
  allowed: (game, moves) => moves.forEach((move) => expect(game.whyIllegal(move)).toBeNull()),
  result: (game, result) =>
    result ? expect(game.result).toMatchObject(result) : expect(game.result).toBeNull(),
  score: (game, score, dead) => expect(game.score({ dead })).toEqual(score),
};

describe.each(['go', 'blockgo', 'margo'])('%s', (name) => {
  const cases = JSON.parse(readFileSync(`test/fixtures/cases/${name}.json`, 'utf8'));
  test.each(cases)('$name', ({ options, moves, expect: { dead, ...expected } }) => {
    const game = createGame(options);
    for (const move of moves) game.play(move);
    for (const key of Object.keys(expected)) CHECKS[key](game, expected[key], dead);
  });
});
