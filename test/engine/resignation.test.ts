import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { knowledgeOf } from '../../src/engine/games.js';
import { ResignationRule } from '../../src/engine/resignation.js';
import { createGame } from '../../src/games/registry.js';
import { transcriptOf } from '../../src/games/transcript.js';
import { localService } from './support.js';

function playTo(game, length) {
  const random = new Random(length);
  while (game.moves.length < length) {
    game.play(random.pick(game.legalMoves().filter((move) => move !== 'pass')));
  }
  return game;
}

/** Whether the side to move resigns, with a search that has it `deficit` points behind. */
function resigns(rule, game, deficit, winRate = 0.001) {
  const sign = game.turn === 'black' ? 1 : -1;
  const figures = {
    winRate: 0.5 + sign * (winRate - 0.5),
    scoreLead: -sign * deficit,
    scoreStdev: 1,
  };
  const { position } = game;
  return rule.recordTurn(transcriptOf(game), position, knowledgeOf(position), deficit && figures);
}

/** The answers on one side's turns, from the move after `length`. */
function answers(options, length, deficits, winRate?) {
  const [rule, game] = [new ResignationRule(), createGame(options)];
  return deficits.map((deficit, turn) =>
    resigns(rule, playTo(game, length + 2 * turn), deficit, winRate),
  );
}

const EVEN = { game: 'go' };
const FOUR_STONES = { game: 'go', handicap: 4 };

describe('the rule', () => {
  test.each([
    [EVEN, 150],
    [EVEN, 151],
    [{ game: 'margo' }, 50],
    [{ game: 'blockgo' }, 10],
  ])('%j after %i moves is resigned on the third hopeless turn', (options, length) => {
    expect(answers(options, length, [40, 40, 40, 40])).toEqual([false, false, true, true]);
  });

  test.each([
    [EVEN, 90],
    [{ game: 'go', size: 9 }, 16],
    [{ game: 'margo' }, 30],
    [{ game: 'blockgo' }, 2],
  ])('%j after %i moves is too young, whatever the deficit', (options, length) => {
    expect(answers(options, length, [300, 300, 300])).not.toContain(true);
  });

  test.each([
    ['a close turn', [40, 40, 5, 40, 40, 40]],
    ['a slight search', [40, 40, null, 40, 40, 40]],
  ])('%s starts the count again', (_, deficits) => {
    expect(answers(EVEN, 150, deficits).indexOf(true)).toBe(5);
  });

  test('a side with a chance, or one that is gaining, plays on', () => {
    expect(answers(EVEN, 150, [40, 40, 40], 0.05)).not.toContain(true);
    expect(answers(EVEN, 150, [70, 65, 60, 55])).not.toContain(true);
  });

  test.each([
    ['four stones', FOUR_STONES, 120],
    [
      'stones that are only set up',
      { game: 'go', komi: 0, setup: { black: ['D4', 'Q16', 'D16', 'Q4'], turn: 'white' } },
      120,
    ],
    ['reverse komi', { game: 'go', komi: -40 }, 121],
    ['a large komi, as Black', { game: 'go', komi: 55 }, 120],
  ])('whoever gives %s has until the end to catch up', (_, options, length) => {
    expect(answers(options, length, [50, 50, 50])).toEqual([false, false, false]);
    expect(answers(options, length, [90, 90, 90])).toEqual([false, false, true]);
    expect(answers(options, length + 130, [50, 50, 50])).toEqual([false, false, true]);
  });

  test('whoever takes the handicap has no such allowance', () => {
    expect(answers(FOUR_STONES, 121, [50, 50, 50])).toEqual([false, false, true]);
  });

  test('asking again about one turn, or about other games, adds nothing', () => {
    const rule = new ResignationRule();
    const game = playTo(createGame(EVEN), 150);
    expect([1, 2, 3].map(() => resigns(rule, game, 40))).not.toContain(true);
    const others = [152, 154].map((length) => playTo(createGame(EVEN), length));
    expect(others.map((other) => resigns(rule, other, 40))).not.toContain(true);
  });

  test('after moves are taken back, only the turns that still stand count', () => {
    const [rule, game] = [new ResignationRule(), createGame(EVEN)];
    for (const length of [150, 152, 154]) resigns(rule, playTo(game, length), 40);
    game.undo();
    game.undo();
    expect(resigns(rule, game, 40)).toBe(false);
  });
});

describe('the engine', () => {
  test.each([14, 'max'])(
    'at level %s does not give up a handicap game at its start',
    async (level) => {
      const { choose } = localService();
      const game = createGame({ game: 'go', handicap: 9 });
      for (let ply = 0; ply < 8; ply++) {
        const { move, hopeless, winRate } = await choose(game, { level, visits: 10 });
        expect(winRate).toBeGreaterThan(0.9);
        expect(hopeless).toBe(false);
        game.play(move);
      }
    },
  );

  test('gives up a lost game, and only as the side that has lost it', async () => {
    const { choose } = localService();
    const game = createGame({ game: 'go', size: 9 });
    // White spends its first moves on the edge.
    for (const move of 'E5 A1 C3 A9 G7 J1 G3 J9 C7 A2 E3 J2 E7 A8 C5 J8 G5 A3 B5 J3 H5 A7'.split(
      ' ',
    )) {
      game.play(move);
    }
    for (;;) {
      const { move, hopeless } = await choose(game, { visits: 20 });
      if (hopeless) break;
      game.play(move);
    }
    // Its third turn, after those at 23 and 25 moves.
    expect([game.turn, game.moves.length]).toEqual(['white', 27]);
  });
});
