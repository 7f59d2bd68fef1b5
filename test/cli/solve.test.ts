import { afterAll, describe, expect, test } from 'vitest';
import { createEngine } from '../../dist/engine.js';
import { createGame } from '../../src/index.js';
import { recordFromGame, writeSgf } from '../../src/records/index.js';
import { kokyu } from './run.js';

// Three points in a row, in the lower left corner.
const STONES = 'SZ[9]AB[ah][bh][ch][dh][di]AW[ag][bg][cg][dg][eg][eh][ei]';
const GROUP = ['D1', 'A2', 'B2', 'C2', 'D2'];
const setup = { black: GROUP, white: ['A3', 'B3', 'C3', 'D3', 'E3', 'E2', 'E1'] };
const solve = (sgf, ...flags) => kokyu(['solve', '-', '--time', '2', ...flags], sgf);
const solved = (sgf, ...flags) => JSON.parse(solve(sgf, '--json', ...flags).stdout);

describe('kokyu solve', () => {
  test('asks a problem at its start, and a move or a side can be named', () => {
    const problem = `(;${STONES}PL[B];B[ai];W[bi])`;
    const lives = { group: GROUP, outcome: 'alive', proved: true, moves: ['B1'], line: ['B1'] };
    expect(solved(problem)).toEqual(lives);
    expect(solved(problem, '--turn', 'W')).toMatchObject({ outcome: 'dead', moves: ['B1'] });
    expect(solved(problem, '--move', '2', '--group', 'a2')).toMatchObject({
      outcome: 'dead',
      moves: [],
    });
  });

  test('asks a handicap game at its end', () => {
    const { stdout } = solve(
      '(;SZ[9]HA[2]AB[cg][gc];W[ai];B[ah])',
      '--group',
      'A1',
      '--time',
      '0.2',
    );
    expect(stdout).toMatch(/^Group +A1\nOutcome +with white to move/);
  });

  test.each([
    [`(;${STONES})`, ['--group', 'B1'], 'there is no stone at B1'],
    [`(;${STONES})`, ['--group', 'Z9'], 'a point from A1 to J9'],
    [`(;${STONES})`, ['--move', '3'], 'there is no move 3'],
    [`(;${STONES})`, ['--turn', 'red'], 'Expected black or white'],
    [
      writeSgf([recordFromGame(createGame({ game: 'margo' }))]),
      [],
      'only Go can be solved, and this is margo',
    ],
  ])('refuses case %#', (sgf, flags, message) => {
    const { status, stdout, stderr } = solve(sgf, ...flags);
    expect([status > 0, stdout]).toEqual([true, '']);
    expect(stderr).toContain(message);
  });
});

test('dragon_status answers as GNU Go does', () => {
  const plays = Object.entries(setup).flatMap(([color, points]) =>
    points.map((at) => `play ${color} ${at}`),
  );
  const asks = ['A2', 'B1', 'Z1'].map((point) => `dragon_status ${point}`);
  const thenAsks = (move) => [`play ${move}`, asks[0], 'undo'];
  const commands = ['boardsize 9', ...plays, ...asks, ...thenAsks('b B1'), ...thenAsks('w B1')];
  const { stdout } = kokyu(['gtp', '--time', '2'], `${commands.join('\n')}\n`);
  expect(stdout.split('\n').filter((line) => line.length > 2)).toEqual([
    '= critical B1 B1',
    '? vertex must not be empty',
    '? invalid coordinate',
    '= alive',
    '= dead',
  ]);
});

describe('the library', async () => {
  const engine = await createEngine();
  afterAll(() => engine.close());
  const game = createGame({ game: 'go', size: 9, setup });

  test('solves for either side, and leaves the game as it was', async () => {
    const { outcome, moves } = await engine.solve(game, { group: 'A2', turn: 'white' });
    expect([outcome, moves, game.turn]).toEqual(['dead', ['B1'], 'black']);
  });

  test('finds dead stones, and none in the other games', async () => {
    const killed = createGame({
      game: 'go',
      size: 9,
      setup: { ...setup, white: [...setup.white, 'B1'] },
    });
    expect(await engine.deadStones(killed)).toEqual(GROUP);
    expect(await engine.deadStones(createGame({ game: 'blockgo' }))).toEqual([]);
  });

  test('can be aborted, and used again', async () => {
    const open = createGame({ game: 'go', setup: { black: ['C3', 'D4'], white: ['C4', 'D3'] } });
    const solving = engine.solve(open, { timeMs: 600_000, signal: AbortSignal.timeout(200) });
    await expect(solving).rejects.toMatchObject({ name: 'TimeoutError' });
    expect((await engine.solve(game)).moves).toEqual(['B1']);
  });

  test.each([{ group: 'B1' }, { group: 7 }, { turn: 'red' }, { timeMs: -1 }, { visits: 5 }])(
    'refuses %j',
    async (options) => {
      const [option] = Object.keys(options);
      await expect(engine.solve(game, options)).rejects.toMatchObject({
        name: 'OptionError',
        message: expect.stringContaining(option),
      });
    },
  );
});
