import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RecordProblem } from '../../src/puzzles/record-problem.js';
import { readRecords } from '../../src/records/index.js';
import { movesAlong } from '../../src/records/replay.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const problemOf = (sgf) => new RecordProblem(readRecords(sgf)[0]);
const movesOf = ({ editor }) => movesAlong(editor.record, editor.path).map(({ move }) => move);

function outcomeOf(problem, moves) {
  problem.restart();
  for (const move of moves.split(' ')) {
    problem.attempt(move);
    vi.runAllTimers();
  }
  return problem.outcome;
}

test('every line that the author calls right is accepted', () => {
  const problem = problemOf(
    '(;SZ[5]AB[cc](;B[aa];W[ba];B[ca]C[Correct.])(;B[ab]C[Also correct.])(;B[ac];W[ad]C[Wrong.]))',
  );
  const tries = ['A5', 'A5 C5', 'A5 E1', 'A4', 'A3', 'E1'];
  expect(tries.map((moves) => outcomeOf(problem, moves))).toEqual([
    null,
    'right',
    'wrong',
    'right',
    'wrong',
    'wrong',
  ]);
});

test('a closing remark in a node of its own ends the line, and is shown', () => {
  const problem = problemOf('(;SZ[5];AB[cc](;B[aa];W[ba];C[Correct.])(;B[ab];C[Wrong.]))');
  expect(outcomeOf(problem, 'A5')).toBe('right');
  expect(problem.editor.node.properties.C).toEqual(['Correct.']);
  expect(outcomeOf(problem, 'A4')).toBe('wrong');
});

test('in BlockGo a capture made with another block is right', () => {
  const problem = problemOf('(;GM[4101]SZ[9]KOKYU[1]AB[A2]AW[A1];B[B1]C[RIGHT])');
  expect(['B1-D1', 'C1'].map((move) => outcomeOf(problem, move))).toEqual(['right', 'wrong']);
});

test('a move that was tried does not become an answer', () => {
  const problem = problemOf('(;SZ[5]AB[cc](;B[aa])(;B[ab]C[Wrong.]))');
  expect(outcomeOf(problem, 'E1')).toBe('wrong');
  problem.startAt();
  expect(['E1', 'A5'].map((move) => outcomeOf(problem, move))).toEqual(['wrong', 'right']);
});

test('Show me plays a right line from the start, takes no move meanwhile, and can be cut short', () => {
  const problem = problemOf('(;SZ[5]AB[cc](;B[ee];W[de])(;B[aa];W[ba];B[ca]C[RIGHT]))');
  outcomeOf(problem, 'E1');
  problem.showSolution();
  problem.attempt('E1');
  vi.runAllTimers();
  expect([problem.outcome, movesOf(problem)]).toEqual(['shown', ['A5', 'B5', 'C5']]);

  problem.showSolution();
  vi.advanceTimersToNextTimer();
  problem.restart();
  vi.runAllTimers();
  expect([problem.outcome, movesOf(problem)]).toEqual([null, []]);
});
