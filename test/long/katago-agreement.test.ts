import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BLACK, colorOf } from '../../src/core/color.js';
import { PASS } from '../../src/core/position.js';
import { Random } from '../../src/core/random.js';
import { loadKataGoNetwork } from '../../src/engine/go/net/go-network.js';
import { Grid } from '../../src/games/grid/grid.js';
import { PracticeGame } from '../../training/go/practice-game.js';
import { askKataGo, kataGoNetworkPath } from '../../tools/support/katago.js';

function kataGoRules({ counting, repetition, groupSuicide, compensation, deadStones }) {
  return JSON.stringify({
    ko: repetition.toUpperCase(),
    scoring: counting.toUpperCase(),
    tax: counting === 'area' ? 'NONE' : 'SEKI',
    suicide: groupSuicide,
    hasButton: false,
    whiteHandicapBonus: compensation === 'none' ? '0' : compensation,
    friendlyPassOk: counting === 'area' && deadStones,
  });
}

function startCommands({ grid, board, rules, komi }) {
  const stones = [...grid.points].filter((point) => board.cells[point] === BLACK);
  return [
    `boardsize ${grid.width}:${grid.height}`,
    'clear_board',
    `kata-set-rules ${kataGoRules(rules)}`,
    `komi ${komi}`,
    ...(stones.length > 0
      ? [`set_free_handicap ${stones.map((at) => grid.names[at]).join(' ')}`]
      : []),
  ];
}

function ourAnswer(network, position, moves, logits) {
  const { points } = network.view;
  const total = moves.reduce((sum, move) => sum + Math.exp(logits[move]), 0);
  const chance = (move) => (moves.includes(move) ? Math.exp(logits[move]) / total : 0);
  const ownership = new Float32Array(position.moveLimit);
  network.readOwnership(ownership);
  return {
    value: [network.blackValue()],
    lead: [network.blackLead()],
    policy: [...points, PASS].map(chance),
    ownership: [...points].map((point) => ownership[point]),
  };
}

function parseAnswer(text) {
  const numbers = (name) =>
    new RegExp(`\\b${name}\\s+((?:(?:NAN|-?[\\d.]+)\\s+)+)`)
      .exec(text)![1]
      .trim()
      .split(/\s+/)
      .map((word) => (word === 'NAN' ? 0 : Number(word)));
  const [[win], [loss]] = [numbers('whiteLoss'), numbers('whiteWin')];
  return {
    value: [(win - loss) / (win + loss)],
    // KataGo shrinks the lead by the chance of no result.
    lead: [-numbers('whiteLead')[0] / (win + loss)],
    policy: [...numbers('policy'), ...numbers('policyPass')],
    ownership: numbers('whiteOwnership').map((share) => -share),
  };
}

/** Plays a game, and lists our answer at each position with the commands that ask KataGo the same. */
function playGame(network, [width, height], random) {
  const game = PracticeGame.start('whole', Grid.of(width, height), random);
  const { position } = game;
  const commands = startCommands(position);
  const answers = [];
  const logits = new Float32Array(position.moveLimit);
  const room = new Int32Array(position.moveLimit);
  while (!position.isOver() && position.moveCount <= 1.2 * width * height) {
    const moves = room.subarray(0, position.listMoves(room));
    network.run(position);
    network.readLogits(logits);
    answers.push(ourAnswer(network, position, moves, logits));
    const color = colorOf(position.turn);
    // KataGo would take Black's moves for handicap stones if White began by passing.
    if (position.moveCount < 2) logits[PASS] = -Infinity;
    game.play(logits);
    commands.push('kata-raw-nn 0', `play ${color} ${position.formatMove(position.lastMove)}`);
    // KataGo ends a game at some passes that repeat a position, and our rules do not.
    if (position.passes > 0 && commands.filter((line) => line.endsWith('pass')).length > 1) break;
  }
  return { commands, answers };
}

/** For the worst point of the worst position. The kernels round to 16 bits. */
const TOLERANCES = { value: 0.01, lead: 0.2, policy: 0.005, ownership: 0.025 };
const cases = [
  ['b6c96', `${'9x9 '.repeat(12)}19x19 19x19 13x13 12x7 2x3 5x5`],
  ['b6c96Text', '9x9'],
  ['b10c128', '9x9 9x9 9x9 19x19 6x11'],
  // Nested blocks, Mish and version 15 of the format.
  ['b28c512', '4x4'],
];

test.each(cases)('%s agrees with kata-raw-nn at every move', async (name, sizes) => {
  const path = kataGoNetworkPath(name);
  const boards = sizes.split(' ').map((size) => size.split('x').map(Number));
  const network = await loadKataGoNetwork(readFileSync(path));
  const random = new Random(name.length);
  const games = boards.map((board) => playGame(network, board, random));
  const commands = games.flatMap((game) => game.commands);
  const ours = games.flatMap((game) => game.answers);
  const theirs = askKataGo(path, commands)
    .filter((answer) => answer.includes('whiteWin'))
    .map(parseAnswer);
  expect(theirs).toHaveLength(ours.length);
  for (const [output, tolerance] of Object.entries(TOLERANCES)) {
    const errors = ours.map((answer, index) =>
      Math.max(...answer[output].map((value, at) => Math.abs(value - theirs[index][output][at]))),
    );
    expect.soft(Math.max(...errors), output).toBeLessThan(tolerance);
  }
});
