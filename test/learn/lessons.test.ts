import { describe, expect, test } from 'vitest';
import { choicesOf, gameOn, placesNamed, placesSought } from '../../src/app/learn/facts.js';
import { lessonExplaining } from '../../src/app/learn/lesson.js';
import { Practice } from '../../src/app/learn/practice.js';
import { diagramsOf } from '../../src/app/learn/rules/diagram.js';
import { placeName, placeRows } from '../../src/core/scene.js';
import { sceneOf } from '../../src/games/position-view.js';
import { GAME_NAMES } from '../../src/games/registry.js';
import { colorOfSeat, resultOf, seatToMove, startMatch } from '../../src/match/match.js';
import { reduce } from '../../src/match/reduce.js';
import { listOf } from '../../src/puzzles/puzzle.js';
import { PuzzleSolver } from '../../src/puzzles/solver.js';
import { COURSES, RULES, TEACHING } from './teaching.js';
import { attempt, practise, proveStep } from './walk.js';

const STEPS = Object.values(COURSES).flatMap(({ name, lessons }) =>
  lessons.flatMap(({ id, steps }) =>
    steps.map((step, at) => [`${name}/${id}/${at + 1}`, step] as const),
  ),
);
const stepsOf = (kind) => STEPS.filter(([, step]) => step.task.kind === kind);
const stepNamed = (name) => STEPS.find(([each]) => each === name)![1];
const piecesOf = (game) => [...game.pieces('black'), ...game.pieces('white')];

/** Worked out from the rules, apart from the code. A number is how many moves, where they are many. */
const ANSWERS = {
  'blockgo/squares/1': 81 + 2 * 63 + 2 * 56,
  'blockgo/squares/2': 15,
  'blockgo/janken/2': 319,
  'blockgo/points/1': 112,
  'blockgo/points/2': 51,
  'blockgo/empty-case/1': 'C2-C4 C3-C5 A2-C2 B2-D2 C2-E2',
  'blockgo/pass/2': 'pass',
  'blockgo/handicap/1': 'white',
  'blockgo/breathing/1': 'C2 B3 D3 C4',
  'blockgo/breathing/2': 'B1 D1 C2',
  'blockgo/breathing/3': 'B1 A2',
  'blockgo/breathing/4': 'B2 C2 D2 A3 E3 B4 C4 D4',
  'blockgo/capture/5':
    'C1-E1 C2-E2 C3-E3 B4-D4 C4-E4 A5-C5 B5-D5 C1-C3 C2-C4 C3-C5 D1-D3 D2-D4 D3-D5 E1-E3 E2-E4',
  'blockgo/boo/3': 'A1 B1 C1',
  'blockgo/dead-end/1': 'A1',
  'blocks-to-stones/lines/2': 21,
  'blocks-to-stones/lines/3': 'B2 C2 A3 B4 C4',
  'blocks-to-stones/score/1': 'pass',
  'blocks-to-stones/score/2': 'black',
  'go/board/1': 81,
  'go/board/3': 'E1 E2 E3 E4 E5',
  'go/liberties/1': 'C2 B3 C4',
  'go/liberties/2': 'B3 C3 B4',
  'go/capture/1': 'C2 D3',
  'go/eyes/2': 'A1 C1',
  'go/seki/1': 'D1 D2',
  'go/seki/2': 'D1 D2',
  'go/pass/1': 'C1 D1',
  'go/pass/2': 'pass',
  'go/pass/3': 'B3',
  'go/counting/1': 17,
  'go/counting/2': 25,
  'go/komi/1': 'white',
  'go/komi/2': 77,
  'go/corners/1': 'D4',
  'go/corners/2': 'L7',
  'go/thickness/1': 'D4',
  'go/chase/1': 'B1',
  'go/count-liberties/1': 'F1',
  'margo/platforms/1': 16,
  'margo/platforms/2': 'B4 D4',
  'margo/groups/2': 'C3 E5 G5 D4',
  'margo/freedoms/1': 'E1 A3 G3',
  'margo/zombies/2': 'E7',
  'margo/overpass/3': 'C3',
  'margo/end/2': 'white',
};

function expectAnswers(name, accepted) {
  const expected = ANSWERS[name];
  if (typeof expected === 'number') expect(accepted).toHaveLength(expected);
  else expect(accepted.toSorted()).toEqual(listOf(expected).sort());
}

describe('every step, with every move or tap that a learner could make', () => {
  test.each(stepsOf('play'))('%s', async (name, step) => {
    const { trap, gone, replies, example } = step.task;
    const start = gameOn(step.board);
    const accepted = [];
    for (const move of start.legalMoves()) {
      const practice = practise(step);
      await attempt(practice, move);
      const { game } = practice;
      const expectGone = (names) => {
        expect(piecesOf(start)).toEqual(expect.arrayContaining(listOf(names)));
        for (const piece of listOf(names)) expect(piecesOf(game)).not.toContain(piece);
      };
      if (practice.stage === 'done') {
        accepted.push(move);
        expectGone(gone);
        if (replies) expect(game.moves).toHaveLength(start.moves.length + 2);
      } else if (move === trap?.move) {
        expect([practice.stage, practice.said]).toEqual(['refuted', trap.say]);
        expectGone(trap.gone);
      } else {
        expect([practice.stage, practice.lastTry, game.moves]).toEqual([
          'asking',
          'wrong',
          start.moves,
        ]);
      }
    }
    expectAnswers(name, accepted);
    expect(accepted).toContain(example);
    if (trap) expect(start.legalMoves()).toContain(trap.move);
  });

  test.each(stepsOf('solve'))('%s', async (_, step) => {
    const { right, wrong } = await proveStep(step);
    expect(right).toBeGreaterThan(0);
    expect(wrong).toBeGreaterThan(right);
  });

  test.each(stepsOf('refuse'))('%s', async (_, step) => {
    const { reason, example } = step.task;
    const practice = practise(step);
    const { game } = practice;
    expect(game.whyIllegal(example)).toBe(reason);
    await attempt(practice, game.legalMoves()[0]);
    expect(practice.lastTry).toBe('wrong');
    practice.refused('off-board');
    expect(practice.stage).toBe('asking');
    practice.refused(reason);
    expect(practice.stage).toBe('done');
  });

  test.each(stepsOf('find'))('%s', (name, step) => {
    const practice = practise(step);
    const { surface } = sceneOf(practice.game);
    const levels = surface.kind === 'holes' ? [0, 1] : [0];
    const places = levels.flatMap((z) => placeRows(surface, z).flat());
    const right = places.filter((place) => {
      const single = practise(step);
      single.pick(place);
      return single.lastTry !== 'wrong';
    });
    expectAnswers(
      name,
      right.map((place) => placeName(surface, place)),
    );
    expect(right).toHaveLength(step.task.count);
    for (const place of right) {
      expect(practice.stage).toBe('asking');
      practice.pick(place);
      practice.pick(place);
    }
    expect(practice.stage).toBe('done');
  });

  test.each(stepsOf('choose'))('%s', (name, step) => {
    const right = choicesOf(step.task.question).filter((choice) => {
      const practice = practise(step);
      practice.choose(choice);
      return practice.stage === 'done';
    });
    expect(right).toEqual([ANSWERS[name]]);
    if (typeof right[0] !== 'number') return;
    for (const text of Object.values(step.done)) expect(text).toContain(String(right[0]));
  });
});

describe('what the lessons claim is so', () => {
  const shown = async (name) => {
    const practice = practise(stepNamed(name));
    await practice.showSolution();
    return practice.game;
  };

  test('the games end as they say', async () => {
    expect((await shown('blockgo/empty-case/1')).result).toMatchObject({
      winner: 'black',
      reason: 'empty-case',
    });
    expect((await shown('blockgo/pass/2')).result).toMatchObject({
      winner: 'black',
      reason: 'score',
    });
    expect((await shown('go/pass/2')).phase).toBe('counting');
    expect(gameOn(stepNamed('margo/end/2').board).result.score).toEqual({ black: 5, white: 6 });
    expect(gameOn(stepNamed('blockgo/handicap/1').board).score()).toEqual({
      black: 50.5,
      white: 50,
    });
  });

  test('one Go board gives the same margin both ways', () => {
    const game = gameOn(stepNamed('go/counting/1').board);
    const totals = (counting) => {
      const { black, white } = game.count({ dead: ['B3'], counting });
      return [black.total, white.total];
    };
    expect([totals('territory'), totals('area')]).toEqual([
      [17, 16],
      [25, 24],
    ]);
  });

  test('in the seki, White too is captured for going first', () => {
    const game = gameOn(stepNamed('go/seki/1').board);
    for (const move of ['pass', 'D1', 'D2']) game.play(move);
    expect(game.pieces('white')).not.toContain('E2');
  });

  test('zombies are left, and a ball is buried', async () => {
    expect((await shown('margo/zombies/1')).zombies()).toEqual(['E7@0']);
    expect((await shown('margo/overpass/2')).zombies()).toEqual(['C3@0']);
    const groups = (await shown('margo/overpass/3')).groups();
    expect(groups).toContainEqual({ color: 'black', pieces: ['C3@0'], liberties: [] });
  });

  test('the exceptions to suicide have no liberty but for the capture', async () => {
    for (const [name, move] of [
      ['go/suicide/2', 'D3'],
      ['margo/suicide/2', 'A1'],
    ]) {
      const [before, after] = [gameOn(stepNamed(name).board), await shown(name)];
      const { liberties } = after.groups().find(({ pieces }) => pieces[0].startsWith(move));
      expect(piecesOf(before).map((piece) => piece.split('@')[0])).toEqual(
        expect.arrayContaining(liberties),
      );
    }
  });
});

describe('the steps that are not moves', () => {
  test('janken goes on after a tie, until someone has Black', () => {
    const stages = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const practice = practise(stepNamed('blockgo/janken/1'), seed);
      practice.showHand('rock');
      expect(practice.stage).toBe(practice.hands[1] === 'rock' ? 'asking' : 'done');
      stages.add(practice.stage);
    }
    expect(stages.size).toBe(2);
  });

  test('the do-over and the swap are ones that a match allows, and end as the lessons say', () => {
    const after = (name, settings, type) => {
      const game = gameOn(stepNamed(name).board);
      const start = startMatch({ options: game.options, blackSeat: 0, clock: null, ...settings });
      const play = (match, move) =>
        reduce(match, { type: 'move', move, seat: seatToMove(match), at: 0 });
      const match = game.moves.reduce(play, start);
      const seat = seatToMove(match);
      return { match: reduce(match, { type, seat, at: 0 }), seat };
    };
    const foul = after('blockgo/do-over/1', { strict: true }, 'do-over');
    expect(resultOf(foul.match)).toEqual({ winner: 'white', reason: 'foul' });
    const swap = after('margo/swap/1', { swap: true }, 'swap');
    expect(colorOfSeat(swap.match, swap.seat)).toBe('white');
  });

  test('when the solver cannot be reached, the learner is told and can try again', async () => {
    const [, step] = stepsOf('solve')[0];
    const fail = () => Promise.reject(new Error('no worker'));
    const practice = new Practice(step, { solver: { reply: fail, solution: fail }, changed() {} });
    await attempt(practice, practice.game.legalMoves()[0]);
    expect([practice.stage, practice.lastTry, practice.game]).toEqual([
      'asking',
      'unchecked',
      practice.start,
    ]);
  });

  test('the first-capture game is lost by ignoring atari, and won by giving it safely', async () => {
    const step = stepNamed('go/first-capture/1');
    const careless = practise(step);
    for (const move of ['A1', 'G7', 'G1', 'A7', 'B1', 'F7', 'F1', 'B7', 'A2', 'G6', 'G2', 'A6']) {
      if (careless.stage === 'asking' && !careless.game.whyIllegal(move))
        await attempt(careless, move);
    }
    expect([careless.stage, careless.game.prisoners.black]).toEqual(['refuted', 0]);
    expect(careless.game.prisoners.white).toBeGreaterThan(0);

    const worth = (game, move) => {
      const after = game.clone();
      after.play(move);
      const fewest = (color) =>
        Math.min(
          9,
          ...after
            .groups()
            .filter((g) => g.color === color)
            .map((g) => g.liberties.length),
        );
      return (
        100 * after.prisoners.black +
        20 * Math.min(2, fewest('black')) +
        fewest('black') -
        3 * fewest('white')
      );
    };
    let wins = 0;
    for (let seed = 0; seed < 6; seed++) {
      const careful = practise(step, seed);
      while (careful.stage === 'asking' && careful.lastTry !== 'wrong') {
        const { game } = careful;
        const moves = game.legalMoves().map((move) => [worth(game, move), move]);
        await attempt(careful, moves.sort((a, b) => b[0] - a[0])[0][1]);
      }
      if (careful.stage === 'done') wins++;
    }
    expect(wins).toBeGreaterThan(3);
  });
});

test.each(STEPS)('%s points only at what is on its board', (_, step) => {
  const game = gameOn(step.board);
  expect(piecesOf(game)).toEqual(expect.arrayContaining(listOf(step.marked)));
  for (const { x, y } of placesNamed(game, listOf(step.lit)))
    expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
  if (step.task.kind === 'find')
    expect(placesSought(step.board, step.task.sought)).toHaveLength(step.task.count);
});

test.each(GAME_NAMES)(
  '%s: every refusal has a lesson, and every diagram something to show',
  async (game) => {
    const reasons =
      'bad-notation off-board occupied unsupported no-block suicide ko must-play game-over';
    expect(listOf(reasons).filter((reason) => !lessonExplaining(COURSES[game], reason))).toEqual(
      [],
    );
    for (const { id, steps } of COURSES[game].lessons) {
      const refusals = steps.flatMap(({ task }) => (task.kind === 'refuse' ? [task.reason] : []));
      for (const reason of refusals) expect(lessonExplaining(COURSES[game], reason).id).toBe(id);
    }
    const diagrams = await diagramsOf(TEACHING[game], new PuzzleSolver());
    for (const rule of RULES[game].filter(({ lesson }) => lesson)) {
      expect(diagrams.get(rule).length, rule.title.en).toBeGreaterThan(1);
    }
  },
);
