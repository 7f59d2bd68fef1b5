import { expect } from 'vitest';
import { Random } from '../../src/core/random.js';
import { loadEvaluator } from '../../src/engine/games.js';
import { loadWeights } from '../../src/engine/go/life/move-policy.js';
import { ProofTable } from '../../src/engine/go/life/proof-table.js';
import { solve } from '../../src/engine/go/life/solve.js';
import { finish } from '../../src/engine/go/life/task.js';
import { GoPosition } from '../../src/games/go/position.js';
import { RULE_SETS } from '../../src/games/go/rule-sets.js';
import { Grid } from '../../src/games/grid/grid.js';
import { Minimax } from './minimax.js';

const table = new ProofTable(1 << 18);

/** With a clock that counts slices, so that the answer is the same on any machine. */
export async function solveIn(position, stone, slices = 600, stoppedAt?) {
  let calls = 0;
  const means = { evaluator: await loadEvaluator(position), weights: await loadWeights(), table };
  return finish(solve(position, stone, { ...means, clock: () => stoppedAt ?? calls++ / slices }));
}

/** A whole tiny board, or a corner or side inside O's wall. Beyond the wall is `-`. */
function drawBoard(random) {
  const isWhole = random.below(4) === 0;
  const [across, up] = random.pick(
    isWhole
      ? [
          [3, 3],
          [4, 3],
          [5, 2],
        ]
      : [
          [5, 2],
          [6, 2],
          [4, 3],
          [5, 3],
          [4, 4],
        ],
  );
  const left = isWhole ? 0 : random.pick([0, 0, 2]);
  const [width, height] = isWhole ? [across, up] : [left + across + 3, up + 3];
  const cells = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [(at % width) - left, Math.floor(at / width)];
    if (x < -1 || x > across || y > up) return '-';
    if (x < 0 || x === across || y === up) return 'o';
    const isRim = !isWhole && (y === up - 1 || x === across - 1 || (left > 0 && x === 0));
    return random.pick([...(isRim ? 'XXXXXX.oX' : isWhole ? 'XXXXO...' : 'XOO....')]);
  });
  return { cells, width, height };
}

function positionOf({ cells, width, height }, rules, turn, symmetry) {
  const swaps = symmetry & 8;
  const grid = symmetry & 4 ? Grid.of(height, width) : Grid.of(width, height);
  const pointOf = (at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const flipped = [symmetry & 1 ? width - 1 - x : x, symmetry & 2 ? height - 1 - y : y];
    return grid.pointAt(...(symmetry & 4 ? flipped.toReversed() : flipped));
  };
  const sideOf = (cell) => ((cell.toUpperCase() === 'X') === !swaps ? 1 : 2);
  const position = new GoPosition(grid, RULE_SETS[rules]);
  cells.forEach((cell, at) => /[xo]/i.test(cell) && position.board.add(pointOf(at), sideOf(cell)));
  position.turn = sideOf(turn);
  return { position, pointOf };
}

/** A legal board with at most `free` points besides the target's chain and the wall. */
function drawFight(random, free) {
  for (;;) {
    const drawn = drawBoard(random);
    const { position, pointOf } = positionOf(drawn, 'chinese', 'X', 0);
    const { board } = position;
    const isWall = (at) => drawn.cells.includes('-') && board.libertyCount(pointOf(at)) > 9;
    const cells = drawn.cells.map((cell, at) =>
      /o/i.test(cell) ? (isWall(at) ? 'o' : 'O') : cell,
    );
    const stones = [...cells.keys()].filter((at) => /[XO]/.test(cells[at]));
    const size = (at) => board.groupSize(pointOf(at));
    // Mostly the largest chain, since a small one is seldom in doubt.
    const target = random.below(4)
      ? stones.toSorted((a, b) => size(b) - size(a))[0]
      : random.pick(stones);
    if (target === undefined || stones.some((at) => board.libertyCount(pointOf(at)) === 0))
      continue;
    const inside = cells.filter((cell) => /[XO.]/.test(cell)).length;
    if (inside - board.groupSize(pointOf(target)) <= free) return { ...drawn, cells, target };
  }
}

/** Solves a random fight in each of `symmetries`, of which 8 to 15 exchange the colours. */
export async function compareWithMinimax(seed, free, symmetries) {
  const random = new Random(seed);
  const fight = drawFight(random, free);
  const { cells, width, target } = fight;
  const [rules, turn] = [
    random.pick(['chinese', 'chinese', 'new-zealand']),
    random.pick(['X', 'O']),
  ];
  const suicide = RULE_SETS[rules].groupSuicide;
  const truth = new Minimax(cells.join(''), width, target, { suicide }).solve(turn);
  const picture = cells.join('').replaceAll(new RegExp(`.{${width}}`, 'g'), '\n$&');
  for (const symmetry of symmetries) {
    const { position, pointOf } = positionOf(fight, rules, turn, symmetry);
    // The clock stands just after the network's first look, which a proof does not need.
    const { outcome, moves, proved } = await solveIn(position, pointOf(target), 1, 0.1);
    expect(
      { outcome, moves: moves.toSorted(), proved },
      `seed ${seed}, symmetry ${symmetry}, ${rules}, ${turn} to move, target ${target}${picture}`,
    ).toEqual({ outcome: truth.outcome, moves: truth.moves.map(pointOf).toSorted(), proved: true });
  }
  return truth.outcome;
}
