// Plays games and has the teacher label their positions: one file of examples for each board.
// Usage: label.ts TEACHER FOLDER SEED POINTS [STUDENT]
// POINTS is the work to do, in points of the positions labelled. A student plays the moves between
// labels, which is cheap, gives more games for the work, and shows the teacher its own mistakes.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BLACK, otherSide } from '../../src/core/color.js';
import { Random } from '../../src/core/random.js';
import { loadGoNetworkFile, loadKataGoNetwork } from '../../src/engine/go/net/load.js';
import { SYMMETRIES } from '../../src/engine/net/symmetry.js';
import type { GoPosition } from '../../src/games/go/position.js';
import { legalMoves, PracticeGame } from './practice-game.js';

/** `work` is the board's share of the whole, and `labelled` the share of its positions labelled. */
const BOARDS = [
  { width: 9, height: 9, work: 0.42, labelled: 0.5 },
  { width: 13, height: 13, work: 0.17, labelled: 0.3 },
  { width: 19, height: 19, work: 0.34, labelled: 0.2 },
  { width: 7, height: 7, work: 0.03, labelled: 0.5 },
  { width: 14, height: 8, work: 0.03, labelled: 0.3 },
  { width: 5, height: 5, work: 0.01, labelled: 0.5 },
];
const WITHOUT_HISTORY_SHARE = 0.1;
/** The logit stored for a move that the rules bar. */
const ILLEGAL = -1000;

const [teacherPath, folder, seed, points, studentPath] = process.argv.slice(2);
const teacher = await loadKataGoNetwork(readFileSync(teacherPath));
const student = studentPath ? await loadGoNetworkFile(readFileSync(studentPath)) : undefined;
const random = new Random(Number(seed));

/**
 * One example as training/examples.py reads it, in 32-bit floats, as the player to move sees it:
 * planes, ownership and logits for each point; the logit of passing, the value, the lead; the facts.
 */
function label(position: GoPosition, withHistory: boolean): Float32Array {
  teacher.look(position, random.below(SYMMETRIES), withHistory);
  const { network, view } = teacher;
  const [logits, ownership] = [0, 1].map(() => new Float32Array(position.moveLimit));
  const planes = new Float32Array(position.moveLimit);
  view.points.forEach((point, index) => (planes[point] = network.planes[index]));
  teacher.readLogits(logits);
  teacher.readOwnership(ownership);
  const sign = position.turn === BLACK ? 1 : -1;
  const board = [...position.grid.points];
  return new Float32Array([
    ...board.map((point) => planes[point]),
    ...board.map((point) => sign * ownership[point]),
    ...board.map((point) => (position.whyIllegal(point) ? ILLEGAL : logits[point])),
    network.read('pass'),
    sign * teacher.blackValue(),
    sign * teacher.blackLead(),
    ...network.facts,
  ]);
}

function labelGame(game: PracticeGame, labelledShare: number): Float32Array[] {
  const { position } = game;
  const examples = [];
  const logits = new Float32Array(position.moveLimit);
  while (!game.isOver()) {
    const player = student && random.fraction() >= labelledShare ? student : teacher;
    if (player === teacher) {
      examples.push(label(position, random.fraction() >= WITHOUT_HISTORY_SHARE));
      game.keepClose(teacher.blackLead());
    } else {
      player.look(position, random.below(SYMMETRIES));
    }
    player.readLogits(logits);
    game.play(legalMoves(position), logits);
  }
  // Dead stones are judged from the last board alone, with either side to move.
  for (let side = 0; side < 2; side++) {
    position.turn = otherSide(position.turn);
    examples.push(label(position, false));
  }
  return examples;
}

const unfinished = `${folder}.part`;
mkdirSync(unfinished, { recursive: true });
for (const { width, height, work, labelled } of BOARDS) {
  const examples: Float32Array[] = [];
  while (examples.length * width * height < work * Number(points)) {
    examples.push(...labelGame(new PracticeGame(width, height, random), labelled));
  }
  const bytes = Buffer.concat(examples.map(({ buffer }) => new Uint8Array(buffer)));
  writeFileSync(join(unfinished, `${width}x${height}.f32`), bytes);
}
renameSync(unfinished, folder);
