import { describe, expect, test } from 'vitest';
import { loadWeights } from '../../src/engine/go/life/move-policy.js';
import { quickOutcome } from '../../src/engine/go/life/quick-outcome.js';
import { moveOf } from '../../src/games/position-view.js';
import { findFaults } from '../../src/review/facts/faults.js';
import { findLifeFault } from '../../src/review/facts/life.js';
import { gameOn, go, words } from './boards.js';

const weights = await loadWeights();
const board = (bottom) =>
  go(
    `${'. . . . . . . . .\n'.repeat(6)} O O O O O O . . .\n X X X X X O . . .\n ${bottom} X O . . .`,
  );
const THREE = board('. . . X');
const FOUR = board('. . . .');

/** The engine gives Black's group to the mover after the better move, and not after the other. */
async function faultOf(start, turn, played, better, swing = 1) {
  const game = gameOn({ ...start, turn });
  const sign = turn === 'black' ? swing : -swing;
  const after = (move, owner) => ({
    move,
    line: [],
    ownership: Object.fromEntries(words(start.black).map((stone) => [stone, owner])),
  });
  const readOut = async (move, stone) => {
    const { position } = game.clone();
    position.playAssumingLegal(position.parseMove(move));
    return quickOutcome(position, position.parseMove(stone), weights);
  };
  const fault = await findLifeFault(
    game.position,
    after(played, -sign),
    after(better, sign),
    readOut,
  );
  return fault && `${fault.kind} ${moveOf(fault.move)} ${fault.count}`;
}

describe('life and death as a reason', () => {
  test('is given where the solver reads it out', async () => {
    expect(await faultOf(THREE, 'black', 'H8', 'B1')).toBe('life-missed B1 7');
    expect(await faultOf(THREE, 'white', 'A1', 'B1')).toBe('kill-missed B1 7');
  });

  test('is not given where the engine alone believes it', async () => {
    expect(await faultOf(FOUR, 'black', 'H8', 'B1')).toBeUndefined();
    expect(await faultOf(THREE, 'black', 'H8', 'A1')).toBeUndefined();
  });

  test('is not given where the engine sees no difference', async () => {
    expect(await faultOf(THREE, 'black', 'H8', 'B1', 0)).toBeUndefined();
  });
});

test.each([
  ['white', ['E5'], ['cut-missed']],
  ['white', ['B8'], []],
  ['black', ['G7', 'H7', 'E5'], ['connection-missed']],
])('a point missed by %s counts only if the other side takes it: %j', (turn, line, kinds) => {
  const { position } = gameOn({ game: 'go', size: 9, black: 'D5 F5', white: 'E6', turn });
  const [played, better] = [
    { move: 'A9', line },
    { move: 'E5', line: [] },
  ];
  const faults = findFaults(position, { ...played, ownership: {} }, { ...better, ownership: {} });
  expect(faults.map(({ kind }) => kind)).toEqual(kinds);
});

test('a point that the reply takes at once was urgent', () => {
  const { position } = gameOn({ game: 'go', size: 9, black: 'C3 C7 G3 G7', white: '' });
  const kindsAfter = (line) =>
    findFaults(
      position,
      { move: 'A9', line, ownership: {} },
      { move: 'E5', line: [], ownership: {} },
    ).map(({ kind }) => kind);
  expect([kindsAfter(['E5']), kindsAfter(['E4', 'E3', 'E5'])]).toEqual([['point-taken'], []]);
});

test.each([
  [-0.9, 0, ['stone-wasted']],
  [-0.9, -0.9, []],
  [0.9, 0.9, ['already-safe']],
  [0.9, 0.2, []],
])('with ownership %d after a move and %d after the better one: %j', (own, best, kinds) => {
  const { position } = gameOn({ game: 'go', size: 9, black: 'C3 C7 G3 G7', white: '' });
  const option = (move, share) => ({
    move,
    line: [],
    ownership: Object.fromEntries(position.grid.names.map((name) => [name, share])),
  });
  const faults = findFaults(position, option('A2', own), option('E5', best));
  expect(faults.map(({ kind }) => kind)).toEqual(kinds);
});
