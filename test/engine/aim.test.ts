import { describe, expect, test } from 'vitest';
import { BLACK } from '../../src/core/color.js';
import { GO_KNOWLEDGE } from '../../src/engine/go/knowledge.js';
import { LeafEvaluator } from '../../src/engine/search/leaf-evaluator.js';
import { analysisOf } from '../../src/engine/search/report.js';
import { TreeSearch } from '../../src/engine/search/tree-search.js';
import { createGame } from '../../src/games/registry.js';

/**
 * Searches a made-up game in which only the first move matters. `firstMoves` gives each one's prior
 * and its figures from Black's side, and the first is also what the root is taken to be worth.
 */
function searched(firstMoves, { turn = 'black', handicap = 0, tuning = {}, visits = 60 } = {}) {
  const { position: root } = createGame({ game: 'go', size: 9, setup: { turn } });
  const points = Object.keys(firstMoves).map((name) => root.parseMove(name));
  const evaluate = (position, moves, count, into) => {
    const depth = position.moveCount;
    const first = depth === 0 ? points[0] : position.moveAgo(depth);
    const { value, lead = 0, openness = 0 } = firstMoves[root.formatMove(first)];
    const sign = position.turn === BLACK ? 1 : -1;
    Object.assign(into, { value: sign * value, lead: sign * lead, openness });
    for (let index = 0; index < count; index++) {
      into.priors[index] = depth > 0 ? 1 : firstMoves[root.formatMove(moves[index])].prior;
    }
  };
  const knowledge = {
    leadScale: () => 9,
    tuning: { ...GO_KNOWLEDGE.tuning, ...tuning },
    listMoves(position, into) {
      if (position.moveCount > 0) return position.listMoves(into) - 1;
      into.set(points);
      return points.length;
    },
  };
  const evaluator = { hasOwnership: false, isSteady: true, evaluate };
  const search = new TreeSearch(root, new LeafEvaluator(evaluator, knowledge, root.moveLimit));
  search.aim.handicap = handicap;
  search.setRoot(root);
  for (let visit = 1; visit < visits; visit++) search.visit();
  return analysisOf(search);
}

const best = (...given) => searched(...given).candidates[0].move;

test('a position is worth nearer its best move than the mean of all that was tried', () => {
  const moves = { C3: { prior: 0.2, value: 0.2 }, G7: { prior: 0.8, value: -0.8 } };
  const plain = searched(moves, { tuning: { sharpness: 0 } });
  const mean = plain.candidates.reduce((sum, each) => sum + each.visits * each.winRate, 0.6) / 60;
  expect(plain.winRate).toBeCloseTo(mean, 5);
  expect(searched(moves).winRate).toBeGreaterThan(mean + 0.03);
  expect(searched(moves).winRate).toBeLessThan(0.6);
});

test('where a move is forced, the position after it counts for more than the one before', () => {
  const moves = { C3: { prior: 0, value: 0.6 }, G7: { prior: 1, value: -0.2 } };
  const value = (forcedDiscount) =>
    2 * searched(moves, { tuning: { forcedDiscount }, visits: 2 }).winRate - 1;
  expect(value(0)).toBeCloseTo((0.6 - 0.2) / 2, 5);
  expect(value(0.9)).toBeCloseTo((0.1 * 0.6 - 0.2) / 1.1, 5);
});

test('a move that is surely better is chosen over one that has more visits', () => {
  const moves = { C3: { prior: 0.85, value: 0 }, G7: { prior: 0.15, value: 0.08 } };
  const [first, second] = searched(moves).candidates;
  expect(first.move).toBe('G7');
  expect(first.visits).toBeLessThan(second.visits);
  expect(best(moves, { tuning: { caution: 0 } })).toBe('C3');
});

describe('with a handicap', () => {
  const choice = (value, settledLead) => ({
    C3: { prior: 0.5, value, lead: 30, openness: 0.6 },
    G7: { prior: 0.5, value, lead: settledLead, openness: 0.4 },
  });

  test('White, far behind, gives up two points to keep the game open', () => {
    expect(best(choice(0.95, 28), { turn: 'white' })).toBe('G7');
    expect(best(choice(0.95, 28), { turn: 'white', handicap: 60 })).toBe('C3');
  });

  test('Black, far ahead, gives up two points to settle it', () => {
    expect(best(choice(0.95, 28))).toBe('C3');
    expect(best(choice(0.95, 28), { handicap: 60 })).toBe('G7');
  });

  test('once White has caught up, both play as in an even game', () => {
    expect(best(choice(-0.2, 28), { turn: 'white', handicap: 60 })).toBe('G7');
    expect(best(choice(-0.2, 28), { handicap: 60 })).toBe('C3');
  });

  test('the lead that is reported is still that of the board', () => {
    const { candidates } = searched(choice(0.95, 28), { handicap: 60 });
    expect(candidates.map(({ scoreLead }) => Math.round(scoreLead))).toEqual([28, 30]);
  });
});
