// Plays a game against itself and writes the examples: one file for each board.
// Usage: play.ts GAME FOLDER SEED POSITIONS [NETWORK]
// Without a network, the weighted features play.
import { readFileSync } from 'node:fs';
import { checkChoice } from '../../src/core/options.js';
import { PASS, type Position } from '../../src/core/position.js';
import { Random } from '../../src/core/random.js';
import { BlockGoEncoder, LARGEST_KOMI } from '../../src/engine/blockgo/encoder.js';
import { MargoEncoder } from '../../src/engine/margo/encoder.js';
import { loadNetworkFile } from '../../src/engine/net/file.js';
import { slotsOf, type InputEncoder } from '../../src/engine/net/encoder.js';
import { signOf } from '../../src/engine/sides.js';
import { createGame, type GameOptions } from '../../src/games/registry.js';
import { evaluatorWith } from '../evaluator.js';
import { ILLEGAL, writeExamples } from '../example.js';
import { playGame, type TrainingTarget } from './game.js';

interface GameSetup {
  /** Each board's share of the positions. */
  readonly boards: Record<number, number>;
  readonly visits: { readonly network: number; readonly features: number };
  options(size: number): GameOptions;
  encoder(position: Position): InputEncoder;
}

const [name, folder, seed, positions, networkPath] = process.argv.slice(2);
const random = new Random(Number(seed));

const SETUPS: Record<'margo' | 'blockgo', GameSetup> = {
  margo: {
    boards: { 4: 0.1, 5: 0.14, 6: 0.12, 7: 0.54, 8: 0.05, 9: 0.05 },
    visits: { network: 32, features: 100 },
    options: (size) => ({ game: 'margo', size }),
    encoder: (position) => new MargoEncoder(position as never),
  },
  blockgo: {
    boards: { 9: 1 },
    visits: { network: 40, features: 150 },
    options: () => ({
      game: 'blockgo',
      komi: random.fraction() < 0.7 ? 3.5 : random.below(4 * LARGEST_KOMI + 1) / 2 - LARGEST_KOMI,
    }),
    encoder: (position) => new BlockGoEncoder(position as never),
  },
};

const setup = SETUPS[checkChoice('game', name, ['margo', 'blockgo'])];
const network = networkPath ? await loadNetworkFile(readFileSync(networkPath)) : undefined;

/** Returns what writes a row as examples.py reads it. */
function rowWriter(encoder: InputEncoder): (target: TrainingTarget, end: Position) => Float32Array {
  const [cellSlots, moveSlots] = [encoder.cells, encoder.moves].map((of) =>
    slotsOf(of, encoder.side, 0),
  );
  const ownershipAt = encoder.cells.spans.length * encoder.side ** 2;
  const logitsAt = 2 * ownershipAt;
  const passAt = logitsAt + encoder.moves.spans.length * encoder.side ** 2;
  const bits = new Int32Array(cellSlots.length);
  return ({ position, moves, value, lead }, end) => {
    const row = new Float32Array(passAt + 3 + encoder.factCount).fill(
      ILLEGAL,
      logitsAt,
      passAt + 1,
    );
    const legal = Int32Array.from(moves, ({ move }) => move);
    encoder.encode(position, legal, legal.length, bits, row.subarray(passAt + 3));
    cellSlots.forEach((slot, cell) => {
      if (slot < 0) return;
      row[slot] = bits[cell];
      row[ownershipAt + slot] = signOf(position.turn) * encoder.ownerOf(end, cell);
    });
    for (const { move, share } of moves) {
      row[move === PASS ? passAt : logitsAt + moveSlots[move]] = Math.log(share);
    }
    row.set([value, lead], passAt + 1);
    return row;
  };
}

for (const [key, share] of Object.entries(setup.boards)) {
  const size = Number(key);
  const rowOf = rowWriter(setup.encoder(createGame(setup.options(size)).position));
  const rows: Float32Array[] = [];
  while (rows.length < share * Number(positions)) {
    const { position } = createGame(setup.options(size));
    const evaluator = evaluatorWith(position, network);
    const visits = setup.visits[network ? 'network' : 'features'];
    const targets = playGame(position, evaluator, visits, random);
    rows.push(...targets.map((target) => rowOf(target, position)));
  }
  writeExamples(folder, size, size, rows);
}
