// Plays games and writes positions from them for the teacher to label: one file for each board.
// Usage: play.ts PLAYER FOLDER SEED POINTS
// PLAYER is our network, so that the teacher is shown its mistakes, or at first the teacher's own.
// POINTS is the work to do, in points of the positions written.
import { readFileSync } from 'node:fs';
import { otherSide } from '../../src/core/color.js';
import { Random } from '../../src/core/random.js';
import { GoFeatures } from '../../src/engine/go/net/features.js';
import { KATAGO_INPUTS } from '../../src/engine/go/net/katago-file.js';
import { GoNetwork } from '../../src/engine/go/net/go-network.js';
import { loadKataGoNetwork } from '../../src/engine/go/net/load.js';
import { loadNetworkFile } from '../../src/engine/net/own.js';
import { SYMMETRIES } from '../../src/engine/net/symmetry.js';
import type { GoPosition } from '../../src/games/go/position.js';
import { Grid } from '../../src/games/grid/grid.js';
import { ILLEGAL, writeExamples } from '../example.js';
import { legalMoves, PracticeGame } from './practice-game.js';

/** `work` is the board's share of the whole, and `kept` the share of its positions written. */
const BOARDS = [
  { width: 9, height: 9, work: 0.48, kept: 0.7 },
  { width: 13, height: 13, work: 0.14, kept: 0.5 },
  { width: 19, height: 19, work: 0.33, kept: 0.4 },
  { width: 7, height: 7, work: 0.02, kept: 0.7 },
  { width: 14, height: 8, work: 0.02, kept: 0.5 },
  { width: 5, height: 5, work: 0.01, kept: 0.7 },
];
const WITHOUT_HISTORY_SHARE = 0.1;

const [playerPath, folder, seed, points] = process.argv.slice(2);
const file = readFileSync(playerPath);
const player = playerPath.endsWith('.net')
  ? new GoNetwork(await loadNetworkFile(file))
  : await loadKataGoNetwork(file);
const random = new Random(Number(seed));

/** A row with the teacher's inputs and the illegal moves, and zeros where its answers will go. */
function unlabelled(position: GoPosition, features: GoFeatures, hasHistory: boolean): Float32Array {
  const { points: board } = position.grid;
  const row = new Float32Array(3 * board.length + 3 + KATAGO_INPUTS.facts);
  features.encode(position, row.subarray(-KATAGO_INPUTS.facts), hasHistory);
  board.forEach((point, index) => {
    row[index] = features.planes[point];
    if (position.whyIllegal(point)) row[2 * board.length + index] = ILLEGAL;
  });
  return row;
}

function playGame(game: PracticeGame, features: GoFeatures, keptShare: number): Float32Array[] {
  const { position } = game;
  const rows = [];
  const logits = new Float32Array(position.moveLimit);
  while (!game.isOver()) {
    if (random.fraction() < keptShare) {
      rows.push(unlabelled(position, features, random.fraction() >= WITHOUT_HISTORY_SHARE));
    }
    player.look(position, random.below(SYMMETRIES));
    player.readLogits(logits);
    game.keepClose(player.blackLead());
    game.play(legalMoves(position), logits);
  }
  // Dead stones are judged from the last board alone, with either side to move.
  for (let side = 0; side < 2; side++) {
    position.turn = otherSide(position.turn);
    rows.push(unlabelled(position, features, false));
  }
  return rows;
}

for (const { width, height, work, kept } of BOARDS) {
  const features = new GoFeatures(Grid.of(width, height), KATAGO_INPUTS.planes);
  const rows: Float32Array[] = [];
  while (rows.length * width * height < work * Number(points)) {
    rows.push(...playGame(new PracticeGame(width, height, random), features, kept));
  }
  writeExamples(folder, width, height, rows);
}
