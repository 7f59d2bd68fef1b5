// Holds many games at once for labelling.py. Each turn it prints how many are not over and a row
// for each, as examples.py describes them, and reads the rows back with a network's answers.
// The place of the value says whether the teacher is to answer, and then how far ours erred.
// Usage: play.ts whole|fight WIDTH HEIGHT GAMES SEED
import { readSync } from 'node:fs';
import { BLACK } from '../../src/core/color.js';
import { checkChoice } from '../../src/core/options.js';
import { PASS } from '../../src/core/position.js';
import { Random } from '../../src/core/random.js';
import { GoFeatures } from '../../src/engine/go/net/features.js';
import { KATAGO_INPUTS } from '../../src/engine/go/net/katago-file.js';
import { Zones } from '../../src/engine/zones.js';
import { Grid } from '../../src/games/grid/grid.js';
import { ILLEGAL } from '../example.js';
import { PracticeGame } from './practice-game.js';

const kind = checkChoice('kind', process.argv[2], ['whole', 'fight']);
const [width, height, count, seed] = process.argv.slice(3).map(Number);
const random = new Random(seed);
const grid = Grid.of(width, height);
const features = new GoFeatures(grid, KATAGO_INPUTS.planes);
const zones = new Zones(grid);
const LOGITS_AT = 2 * grid.points.length;
const PASS_AT = 3 * grid.points.length;
const VALUE_AT = PASS_AT + 1;
const LEAD_AT = VALUE_AT + 1;
const ZONES_AT = LEAD_AT + 1 + KATAGO_INPUTS.facts;
const ROW_LENGTH = ZONES_AT + grid.points.length;

/** The networks' inputs and the illegal moves, with zeros where the answers will go. */
function question(game: PracticeGame): Float32Array {
  const row = new Float32Array(ROW_LENGTH);
  features.encode(game.position, row.subarray(LEAD_AT + 1, ZONES_AT), game.showsHistory());
  row[VALUE_AT] = +game.asksTeacher();
  zones.find(game.position.board);
  grid.points.forEach((point, index) => {
    row[index] = features.planes[point];
    row[ZONES_AT + index] = zones.numbers[point];
    if (game.position.whyIllegal(point)) row[LOGITS_AT + index] = ILLEGAL;
  });
  return row;
}

/** Returns the game, and any variation of it that is worth playing too. */
function follow(game: PracticeGame, answer: Float32Array): PracticeGame[] {
  const logits = new Float32Array(grid.cellCount);
  grid.points.forEach((point, index) => (logits[point] = answer[LOGITS_AT + index]));
  logits[PASS] = answer[PASS_AT];
  const blackLead = game.position.turn === BLACK ? answer[LEAD_AT] : -answer[LEAD_AT];
  const lines = [game, game.variation(answer[VALUE_AT])].filter((line) => line !== null);
  for (const line of lines) line.advance(logits, blackLead);
  return lines;
}

function readAnswer(): Float32Array {
  const row = new Float32Array(ROW_LENGTH);
  for (let at = 0; at < row.byteLength;) {
    const length = readSync(0, row, at, row.byteLength - at, null);
    if (length === 0) throw new Error('The labeller has stopped.');
    at += length;
  }
  return row;
}

let games = Array.from({ length: count }, () => PracticeGame.start(kind, grid, random));
while (games.length > 0) {
  const parts = [Uint32Array.of(games.length), ...games.map(question)];
  const bytes = Buffer.concat(parts.map(({ buffer }) => new Uint8Array(buffer)));
  await new Promise((written) => process.stdout.write(bytes, written));
  games = games.flatMap((game) => follow(game, readAnswer())).filter((game) => !game.isFinished());
}
