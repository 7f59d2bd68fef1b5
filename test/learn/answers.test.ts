// What a step marks and says must be true of what the learner did.
import { expect, test } from 'vitest';
import { gameOn, placesNamed } from '../../src/app/learn/facts.js';
import { withStepMarks } from '../../src/app/learn/marks.js';
import { missText } from '../../src/app/learn/miss.js';
import { stepOf } from '../../src/app/puzzles/step.js';
import { placeName, placeRows } from '../../src/core/scene.js';
import { sceneOf } from '../../src/games/position-view.js';
import { GAME_NAMES } from '../../src/games/registry.js';
import { loadPuzzles } from '../../src/puzzles/games.js';
import { COURSES } from './teaching.js';
import { attempt, practise } from './walk.js';

const stepAt = (course, lesson, number) =>
  COURSES[course].lessons.find(({ id }) => id === lesson).steps[number - 1];

function triangles(step, now) {
  const { marks } = withStepMarks(sceneOf(now), step, gameOn(step.board), now, []);
  return marks.filter(({ kind }) => kind === 'triangle');
}

test.each(GAME_NAMES)('%s: when a puzzle says Captured!, nothing marked is left', async (game) => {
  const puzzles = (await loadPuzzles(game)).filter(({ goal }) => goal === 'capture');
  expect(puzzles.length).toBeGreaterThan(10);
  for (const puzzle of puzzles) {
    const practice = practise(stepOf(puzzle));
    expect(triangles(practice.step, practice.game)).not.toEqual([]);
    await practice.showSolution();
    expect(triangles(practice.step, practice.game), puzzle.id).toEqual([]);
  }
});

test('the overpass lesson marks the two balls that it speaks of', () => {
  const step = stepAt('margo', 'overpass', 2);
  expect(triangles(step, gameOn(step.board))).toHaveLength(2);
});

test('a miss speaks of a limit only where one was given, and of a loss where there was one', async () => {
  const lesson = practise(stepAt('go', 'capture', 2));
  await attempt(lesson, 'A5');
  expect(missText(lesson, 'en')).toMatch(/^That does not capture\./);
  const said = new Set();
  for (const puzzle of (await loadPuzzles('margo'))
    .filter(({ goal }) => goal === 'capture')
    .slice(0, 14)) {
    for (const move of gameOn(stepOf(puzzle).board).legalMoves()) {
      const practice = practise(stepOf(puzzle));
      await attempt(practice, move);
      if (practice.stage !== 'refuted') continue;
      const left = practice.game.pieces('white');
      const hasLost = practice.start.pieces('white').some((ball) => !left.includes(ball));
      if (hasLost) expect(missText(practice, 'en')).toMatch(/captures you instead/);
      said.add(missText(practice, 'en').replace(/\d+ moves?/, 'N'));
    }
  }
  expect(said).toEqual(
    new Set([
      'Oh no, Black captures you instead! Look for another way.',
      'That does not capture it in N. Look for a faster way!',
    ]),
  );
});

test('in the dead-end lesson, each wrong tap gets an answer that is so', () => {
  const step = stepAt('blockgo', 'dead-end', 1);
  const game = gameOn(step.board);
  const { surface } = sceneOf(game);
  for (const place of placeRows(surface, 0).flat()) {
    const practice = practise(step);
    practice.pick(place);
    if (practice.stage === 'done') continue;
    const square = placeName(surface, place);
    const isTaken = game.whyIllegal(square) === 'occupied';
    expect(missText(practice, 'en')).toMatch(isTaken ? /is taken/ : /White could still breathe/);
    expect(game.boo('white')).not.toContain(square);
  }
  expect(placesNamed(game, game.deadEnds())).toHaveLength(1);
});

test('where a step says that no move is left, every empty place is one without breath', () => {
  const blocks = gameOn(stepAt('blockgo', 'pass', 2).board);
  expect(blocks.boo('black')).toEqual(['A1', 'E1']);
  const { position } = gameOn(stepAt('margo', 'end', 2).board);
  const reasons = Array.from({ length: position.moveLimit - 1 }, (_, at) =>
    position.whyIllegal(at + 1),
  );
  expect(new Set(reasons.filter((it) => it !== 'occupied' && it !== 'unsupported'))).toEqual(
    new Set(['suicide']),
  );
});
