// Plays a game against itself and writes the examples: one file for each board.
// Usage: play.ts GAME FOLDER SEED POSITIONS [NETWORK]
// Without a network, the weighted features play.
import { readFileSync } from 'node:fs';
import { checkChoice } from '../../src/core/options.js';
import { PASS, type Position } from '../../src/core/position.js';
import { Random } from '../../src/core/random.js';
import { BlockGoSight, LARGEST_KOMI } from '../../src/engine/blockgo/sight.js';
import { networkEvaluator } from '../../src/engine/evaluators.js';
import { heuristicEvaluator } from '../../src/engine/heuristics.js';
import { MargoSight } from '../../src/engine/margo/sight.js';
import { loadNetworkFile } from '../../src/engine/net/own.js';
import { slotsOf, type Sight } from '../../src/engine/net/sight.js';
import { signOf } from '../../src/engine/sides.js';
import { createGame, type GameOptions } from '../../src/games/registry.js';
import { ILLEGAL, writeExamples } from '../example.js';
import { playGame, type Lesson } from './game.js';

interface Subject {
  /** Each board's share of the positions. */
  readonly boards: Record<number, number>;
  readonly visits: { readonly network: number; readonly features: number };
  options(size: number): GameOptions;
  sight(position: Position): Sight;
}

const [name, folder, seed, positions, networkPath] = process.argv.slice(2);
const random = new Random(Number(seed));

const SUBJECTS: Record<'margo' | 'blockgo', Subject> = {
  margo: {
    boards: { 4: 0.1, 5: 0.14, 6: 0.12, 7: 0.54, 8: 0.05, 9: 0.05 },
    visits: { network: 32, features: 100 },
    options: (size) => ({ game: 'margo', size }),
    sight: (position) => new MargoSight(position as never),
  },
  blockgo: {
    boards: { 9: 1 },
    visits: { network: 40, features: 150 },
    options: () => ({
      game: 'blockgo',
      komi: random.fraction() < 0.7 ? 3.5 : random.below(4 * LARGEST_KOMI + 1) / 2 - LARGEST_KOMI,
    }),
    sight: (position) => new BlockGoSight(position as never),
  },
};

const subject = SUBJECTS[checkChoice('game', name, ['margo', 'blockgo'])];
const network = networkPath ? await loadNetworkFile(readFileSync(networkPath)) : undefined;

/** Returns what writes a row as examples.py reads it. */
function rowWriter(sight: Sight): (lesson: Lesson, end: Position) => Float32Array {
  const [cellSlots, moveSlots] = [sight.cells, sight.moves].map((of) => slotsOf(of, sight.side, 0));
  const ownershipAt = sight.cells.spans.length * sight.side ** 2;
  const logitsAt = 2 * ownershipAt;
  const passAt = logitsAt + sight.moves.spans.length * sight.side ** 2;
  const bits = new Int32Array(cellSlots.length);
  return ({ position, moves, value, lead }, end) => {
    const row = new Float32Array(passAt + 3 + sight.factCount).fill(ILLEGAL, logitsAt, passAt + 1);
    const legal = Int32Array.from(moves, ({ move }) => move);
    sight.look(position, legal, legal.length, bits, row.subarray(passAt + 3));
    cellSlots.forEach((slot, cell) => {
      if (slot < 0) return;
      row[slot] = bits[cell];
      row[ownershipAt + slot] = signOf(position.turn) * sight.ownerOf(end, cell);
    });
    for (const { move, share } of moves) {
      row[move === PASS ? passAt : logitsAt + moveSlots[move]] = Math.log(share);
    }
    row.set([value, lead], passAt + 1);
    return row;
  };
}

for (const [key, share] of Object.entries(subject.boards)) {
  const size = Number(key);
  const rowOf = rowWriter(subject.sight(createGame(subject.options(size)).position));
  const rows: Float32Array[] = [];
  while (rows.length < share * Number(positions)) {
    const { position } = createGame(subject.options(size));
    const evaluator = network ? networkEvaluator(position, network) : heuristicEvaluator(position);
    const visits = subject.visits[network ? 'network' : 'features'];
    const lessons = playGame(position, evaluator, visits, random);
    rows.push(...lessons.map((lesson) => rowOf(lesson, position)));
  }
  writeExamples(folder, size, size, rows);
}
