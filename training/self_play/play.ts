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
import { BlockGoPosition } from '../../src/games/blockgo/position.js';
import { createGame, type GameOptions } from '../../src/games/registry.js';
import { evaluatorWith } from '../evaluator.js';
import { ILLEGAL, writeExamples } from '../example.js';
import { playGame, type SelfPlay, type TrainingTarget } from './game.js';

interface GameSetup extends Pick<SelfPlay, 'laterShare' | 'evened'> {
  /** Each board's share of the positions. */
  readonly boards: Record<number, number>;
  readonly visits: { readonly network: number; readonly features: number };
  options(size: number): GameOptions;
  encoder(position: Position): InputEncoder;
}

const [name, folder, seed, positions, networkPath] = process.argv.slice(2);
const random = new Random(Number(seed));

/** Of the turns on which a game is lopsided. A search meets decided positions too. */
const EVENED_SHARE = 0.6;

function evenedBlockGo(position: BlockGoPosition, blackLead: number): Position | null {
  const komi =
    position.options.komi + Math.round(blackLead + random.fraction() - random.fraction());
  if (Math.abs(komi) > 2 * LARGEST_KOMI || random.fraction() > EVENED_SHARE) return null;
  const evened = new BlockGoPosition({ ...position.options, komi });
  evened.copyFrom(position);
  return evened.clone();
}

const SETUPS: Record<'margo' | 'blockgo', GameSetup> = {
  margo: {
    boards: { 4: 0.1, 5: 0.14, 6: 0.12, 7: 0.54, 8: 0.05, 9: 0.05 },
    visits: { network: 32, features: 100 },
    laterShare: 0.88,
    options: (size) => ({ game: 'margo', size }),
    encoder: (position) => new MargoEncoder(position as never),
  },
  blockgo: {
    boards: { 9: 1 },
    visits: { network: 48, features: 150 },
    laterShare: 0.75,
    evened: (position, blackLead) => evenedBlockGo(position as BlockGoPosition, blackLead),
    options: () => ({
      game: 'blockgo',
      komi: random.fraction() < 0.7 ? 3.5 : random.below(4 * LARGEST_KOMI + 1) / 2 - LARGEST_KOMI,
    }),
    encoder: (position) => new BlockGoEncoder(position as never),
  },
};

const setup = SETUPS[checkChoice('game', name, ['margo', 'blockgo'])];
const network = networkPath ? await loadNetworkFile(readFileSync(networkPath)) : undefined;
const selfPlay: SelfPlay = {
  ...setup,
  visits: setup.visits[network ? 'network' : 'features'],
  evaluator: (position) => evaluatorWith(position, network),
};

/** Returns what writes a row as examples.py reads it. */
function rowWriter(encoder: InputEncoder): (target: TrainingTarget, end: Position) => Float32Array {
  const [cellSlots, moveSlots] = [encoder.cells, encoder.moves].map((of) =>
    slotsOf(of, encoder.side, 0),
  );
  const ownershipAt = encoder.cells.spans.length * encoder.side ** 2;
  const logitsAt = 2 * ownershipAt;
  const passAt = logitsAt + encoder.moves.spans.length * encoder.side ** 2;
  const zonesAt = passAt + 3 + encoder.factCount;
  const [bits, zones] = [new Int32Array(cellSlots.length), new Int32Array(cellSlots.length)];
  return ({ position, moves, value, lead }, end) => {
    const zoneCount = encoder.findZones?.(position, zones);
    const row = new Float32Array(zonesAt + (zoneCount ? encoder.side ** 2 : 0));
    row.fill(ILLEGAL, logitsAt, passAt + 1);
    const legal = Int32Array.from(moves, ({ move }) => move);
    encoder.encode(position, legal, legal.length, bits, row.subarray(passAt + 3));
    cellSlots.forEach((slot, cell) => {
      if (slot < 0) return;
      row[slot] = bits[cell];
      if (zoneCount) row[zonesAt + slot] = zones[cell];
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
    const { targets, end } = playGame(position, selfPlay, random);
    rows.push(...targets.map((target) => rowOf(target, end)));
  }
  writeExamples(folder, size, size, rows);
}
