import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.js';
import { Evaluation } from '../../../src/engine/evaluator.js';
import { GO_KNOWLEDGE } from '../../../src/engine/go/knowledge.js';
import { GoNetworkEvaluator } from '../../../src/engine/go/net/evaluator.js';
import { GoNetwork } from '../../../src/engine/go/net/go-network.js';
import { loadNetworkFile, loadOwnNetwork } from '../../../src/engine/net/file.js';
import { createGame } from '../../../src/games/registry.js';
import { pointsMarked, positionAfter, positionOf } from './diagram.js';

const network = new GoNetwork(await loadOwnNetwork(GO_KNOWLEDGE.network.module));

function evaluate(position, seed = 1) {
  const moves = new Int32Array(position.moveLimit);
  const count = position.listMoves(moves);
  const evaluation = new Evaluation(position.moveLimit);
  new GoNetworkEvaluator(network).evaluate(position, moves, count, evaluation, new Random(seed));
  const priors = evaluation.priors.subarray(0, count);
  return { ...evaluation, best: position.formatMove(moves[priors.indexOf(Math.max(...priors))]) };
}

test.each([
  [19, 4, 'varies'],
  [19, 20, 'stays'],
  [9, 20, 'varies'],
])('on %d lines after %d moves, the way that the board is turned %s', (size, moves, wanted) => {
  const { position } = createGame({ game: 'go', size });
  for (let move = 0; move < moves; move++)
    position.playAssumingLegal(position.grid.points[4 * move]);
  const leads = new Set([1, 2, 3, 4, 5, 6].map((seed) => evaluate(position, seed).lead));
  expect(leads.size === 1 ? 'stays' : 'varies').toBe(wanted);
});

/** Small letters are dead. */
const FINISHED = `
  . . . X O . . . .
  . o . X O . . x .
  . . X X O O . . .
  . . . X X O . . .
  . X . . X O . O .
  . . . X X O . . .
  . . X X O O . O .
  . . X O O . . . .
  . . X O . . . . .`;

test('on a finished board with no history, the dead stones belong to the other side', () => {
  const position = positionOf(FINISHED);
  const { ownership } = evaluate(position);
  const owners = (symbols) =>
    pointsMarked(FINISHED, symbols).map((name) => ownership[position.parseMove(name)]);
  expect(Math.min(...owners('Xo'))).toBeGreaterThan(0.5);
  expect(Math.max(...owners('Ox'))).toBeLessThan(-0.5);
});

test('area under simple ko, as the search for dead stones asks, is judged like Chinese rules', () => {
  const position = positionOf(FINISHED, { rules: 'chinese' });
  const { lead } = evaluate(position);
  position.rules = { ...position.rules, repetition: 'simple' };
  expect(evaluate(position).lead).toBe(lead);
});

test.each([3, 4, 6, 15, 22, 25])('an empty board of side %i is seen as about even', (size) => {
  const { lead } = evaluate(positionAfter('', { size, rules: 'chinese', komi: 7 }));
  expect(Math.abs(lead)).toBeLessThan(15);
});

test.each(['chinese', 'japanese'])(
  'under %s rules the lead and the winner follow the komi',
  (rules) => {
    for (const [turn, sign] of [
      ['black', 1],
      ['white', -1],
    ]) {
      for (const komi of [-15, 10]) {
        const { lead, value } = evaluate(positionOf(FINISHED, { rules, komi, turn }));
        const counted = positionOf(FINISHED.replace(/[xo]/g, '.'), { rules, komi }).lead();
        expect(Math.abs(sign * lead - counted)).toBeLessThan(4);
        expect(sign * value * Math.sign(counted)).toBeGreaterThan(0.7);
      }
    }
  },
);

test('it captures cutting stones on an oblong board, whichever way the board is turned', () => {
  const diagram = `
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . O X X X O . . . .
    . . X O O O * . . . .
    . . O X X X O . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .`;
  for (let seed = 0; seed < 24; seed++) {
    expect(evaluate(positionOf(diagram), seed).best).toBe(pointsMarked(diagram, '*')[0]);
  }
});

test('it opens a 19×19 game in a corner, and thinks six handicap stones are a large lead', () => {
  expect(evaluate(positionAfter('', { size: 19 })).best).toMatch(/^[CDQR](3|4|16|17)$/);
  expect(evaluate(positionAfter('', { size: 19, handicap: 6 })).lead).toBeLessThan(-15);
});

test('on an empty 19×19 board the lead follows the komi point for point', () => {
  const leadAt = (komi) => evaluate(positionAfter('', { size: 19, komi })).lead;
  expect(Math.abs(leadAt(6.5))).toBeLessThan(3);
  for (const komi of [-50, 50, 100]) expect(leadAt(komi) + komi).toBeCloseTo(leadAt(0), 0);
});

test('an empty board is open, and a finished one settled', () => {
  expect(evaluate(positionAfter('', { size: 19 })).openness).toBeGreaterThan(0.8);
  expect(evaluate(positionOf(FINISHED)).openness).toBeLessThan(0.2);
});

test('a later version of the file is refused', async () => {
  const file = readFileSync('networks/go.net');
  await expect(loadNetworkFile(file.fill(2, 8, 9))).rejects.toThrow('version 1');
});
