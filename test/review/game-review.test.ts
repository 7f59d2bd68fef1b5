import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { createGame } from '../../src/games/registry.js';
import { transcriptOf } from '../../src/games/transcript.js';
import { readRecords } from '../../src/records/index.js';
import { GameReview, MOST_MOVES } from '../../src/review/game-review.js';
import { roundedPoints } from '../../src/review/grade.js';
import { analyzeWith } from '../../src/review/mistake.js';
import { playOutOwnership } from '../../src/review/ownership.js';
import { tryAgain } from '../../src/review/practice.js';
import { costliestTopics, reportOn, sumOfReports } from '../../src/review/report.js';

/** An engine for which J9 is always best, and each move of `losses` costs its player that much. */
function scripted(losses: Record<string, number>, flattery = 0) {
  const searched: string[] = [];
  const estimate = ({ steps, turn }) => {
    const sign = (color) => (color === 'black' ? 1 : -1);
    const lost = steps.reduce((sum, it) => sum + sign(it.color) * (losses[it.move] ?? 0), 0);
    return { winRate: 0.5, scoreLead: sign(turn) * flattery - lost };
  };
  return {
    searched,
    async *estimateLine({ steps, turn }) {
      for (let n = 0; n <= steps.length; n++) {
        yield estimate({ steps: steps.slice(0, n), turn: steps[n]?.color ?? turn });
      }
    },
    async *analyze(transcript, { signal, visits }) {
      signal?.throwIfAborted();
      searched.push(JSON.stringify([transcript, visits]));
      const figures = estimate(transcript);
      const candidates = [{ move: 'J9', pv: ['J9'], prior: 1, ...figures }];
      yield { visits: 1, scoreStdev: 1, ownership: {}, candidates, ...figures };
    },
  };
}

const reviewOf = (nodes: string) => new GameReview(readRecords(`(;SZ[9]${nodes})`)[0]);
const FIVE_MOVES = ';B[aa];W[ba];B[ca];W[da];B[ea]';
const LOSSES = { A9: 2, B9: 13, C9: 3, D9: 7, E9: 4 };
const graded = (mistakes) => mistakes.map(({ ply, grade }) => `${ply.number} ${grade}`);

test('moves are graded by their loss, and the three largest are kept in the order of play', async () => {
  const review = reviewOf(FIVE_MOVES);
  await review.run(scripted(LOSSES));
  expect(review.estimates.map(({ scoreLead }) => scoreLead)).toEqual([0, -2, 11, 8, 15, 11]);
  expect(graded(review.mistakes)).toEqual(['2 blunder', '3 doubtful', '4 mistake', '5 doubtful']);
  expect(graded(review.keyMoves())).toEqual(['2 blunder', '4 mistake', '5 doubtful']);
});

test('an engine that always favours the side to move flags nothing', async () => {
  const review = reviewOf(FIVE_MOVES);
  await review.run(scripted({}, 5));
  expect([review.searchedMoves, review.mistakes]).toEqual([5, []]);
});

test('setup, empty nodes and one colour twice do not shift the numbers', async () => {
  const review = reviewOf(';B[aa];C[Empty.];AW[ee][ff];B[ba]AB[gg];W[da]');
  await review.run(scripted(LOSSES));
  expect(review.estimates.map(({ scoreLead }) => scoreLead)).toEqual([0, -2, -15, -8]);
  expect(review.mistakes.map(({ ply }) => [ply.number, ply.depth])).toEqual([
    [2, 4],
    [3, 5],
  ]);
});

test('a stopped review goes on where it was, the steepest fall first', async () => {
  const [review, engine, stop] = [reviewOf(FIVE_MOVES), scripted(LOSSES), new AbortController()];
  const onProgress = () => review.searchedMoves === 1 && stop.abort(new Error('Stopped.'));
  await expect(review.run(engine, { signal: stop.signal, onProgress })).rejects.toThrow('Stopped.');
  expect([review.estimates.length, graded(review.mistakes)]).toEqual([6, ['2 blunder']]);
  await review.run(engine);
  expect(review.mistakes).toHaveLength(4);
  expect(new Set(engine.searched).size).toBe(engine.searched.length);
});

test('a saved review is taken over for as long as the line is the same', async () => {
  const first = reviewOf(FIVE_MOVES);
  await first.run(scripted(LOSSES));
  const saved = JSON.parse(JSON.stringify(first.save()));
  const after = (nodes) => new GameReview(readRecords(`(;SZ[9]${nodes})`)[0], saved);
  expect(after(FIVE_MOVES)).toMatchObject({
    stage: 'done',
    mistakes: first.mistakes,
    estimates: first.estimates,
  });
  expect(after(`KM[20]${FIVE_MOVES}`).searchedMoves).toBe(0);

  const [changed, engine] = [after(';B[aa];W[ba];B[ca];W[ea]'), scripted(LOSSES)];
  expect(graded(changed.mistakes)).toEqual(['2 blunder', '3 doubtful']);
  await changed.run(engine);
  expect(graded(changed.mistakes)).toEqual(['2 blunder', '3 doubtful', '4 doubtful']);
  // Before the new move, after the best one, and twice after the move itself.
  expect(engine.searched).toHaveLength(4);
});

test('the report gives each player’s losses by phase, and their mistakes by kind', async () => {
  // On 9×9 the opening is the first 11 moves.
  const review = reviewOf(`${FIVE_MOVES}${';W[ia];B[]'.repeat(3)};W[fa]`);
  await review.run(scripted({ ...LOSSES, F9: 1 }));
  expect(reportOn(review, 'black').opening).toEqual({ moves: 6, points: 9 });
  const white = reportOn(review, 'white');
  expect(white).toMatchObject({
    opening: { moves: 5, points: 20 },
    middle: { moves: 1, points: 1 },
  });
  const topics = costliestTopics(sumOfReports([white, { life: { moves: 1, points: 50 } }]));
  expect(topics[0]).toEqual({ topic: 'life', moves: 1, points: 50 });
  expect(topics.slice(1).reduce((sum, { points }) => sum + points, 0)).toBe(20);
});

test.each([
  ['go', 5.6, 5],
  ['go', 6.4, 6],
  ['go', 4.6, 5],
  ['go', 11.9, 11],
  ['margo', 3.5, 3],
])('in %s a loss of %d is called %i, which fits its grade', (game, points, said) => {
  expect(roundedPoints(game, { points, chances: [0.5, 0.5] })).toBe(said);
});

test('only the start of an endless record is analysed', () => {
  expect(reviewOf(';B[];W[]'.repeat(MOST_MOVES)).plies).toHaveLength(MOST_MOVES);
});

test('trying again accepts any move nearly as good as the best', async () => {
  const [review, engine] = [reviewOf(';B[ba]'), scripted(LOSSES)];
  await review.run(engine);
  const [mistake] = review.mistakes;
  const exercise = { before: mistake.before, mistake };
  const tries = ['J9', 'A9', 'D9', 'B9'].map((move) =>
    tryAgain(analyzeWith(engine, {}), exercise, move),
  );
  const outcomes = (await Promise.all(tries)).map(({ outcome }) => outcome);
  expect(outcomes).toEqual(['best', 'good', 'wrong', 'same']);
});

test('in BlockGo, ownership is how often each colour ends up on a square', async () => {
  const game = createGame({ game: 'blockgo', size: 4, blocks: [{ shape: [1, 3], count: 2 }] });
  const lines = [
    ['A1-A3', 'C1-C3'],
    ['B1-B3', 'C1-C3'],
  ];
  const search = async ({ steps }) => ({
    candidates: steps.length > 0 ? [] : lines.map((pv) => ({ pv, visits: 1 })),
  });
  let last;
  for await (last of playOutOwnership(search, transcriptOf(game), new Random(1)));
  expect(last.C2).toBe(-1);
  expect(last.A2 + last.B2).toBeCloseTo(1);
  expect(last.A2 * last.B2).toBeGreaterThan(0);
});
