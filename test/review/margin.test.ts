import { expect, test } from 'vitest';
import { KEPT_ANALYSIS, readKept } from '../../src/app/review/library/kept.js';
import { createGame } from '../../src/games/registry.js';
import { recordFromGame } from '../../src/records/index.js';
import { GameReview } from '../../src/review/game-review.js';
import { reportOn } from '../../src/review/report.js';

/** How a move looks to the engine: the spread of its searches, and the priors round it. */
const SURE = { loss: 14, spread: 10, better: 0.6, answer: 0.6, played: 0.1 };
const UNSURE = { ...SURE, better: 0.05, answer: 0.05 };

/** Fifty moves each, Black's on the lower side and White's on the upper. */
const game = createGame({ game: 'go', size: 19 });
for (let index = 0; index < 50; index++) {
  const [column, row] = ['ABCDEFGHJK'[index % 10], Math.floor(index / 10)];
  game.play(`${column}${1 + row}`);
  game.play(`${column}${19 - row}`);
}
const record = recordFromGame(game);

/** `faults` has the moves that seem to lose something, by their numbers. */
function engineFinding(faults) {
  const leadAfter = (steps) =>
    steps.reduce((lead, { move, color }, index) => {
      const loss = (move === game.moves[index] && faults[index + 1]?.loss) || 0;
      return lead + (color === 'black' ? -loss : loss);
    }, 0);
  return {
    async *analyze({ steps }, { priors }) {
      const [last, next] = [faults[steps.length], faults[steps.length + 1]];
      const figures = { winRate: 0.5, scoreLead: leadAfter(steps) };
      const move = steps.length % 2 === 0 ? 'T10' : 'S10';
      const prior = next?.better ?? last?.answer ?? 0.5;
      yield {
        ...figures,
        visits: 1,
        scoreStdev: (next ?? last)?.spread ?? 1,
        ownership: {},
        candidates: [{ move, pv: [move], prior, ...figures }],
        ...(priors && { priors: { [game.moves[steps.length]]: next?.played ?? 0.5 } }),
      };
    },
  };
}

async function reviewOf(faults, onProgress?) {
  const review = new GameReview(record);
  const progress = () => onProgress?.(review);
  await review.run(engineFinding(faults), { only: review.plies, onProgress: progress });
  return review;
}

const marksOf = (review) => Object.fromEntries(review.mistakes.map((m) => [m.ply.number, m.grade]));

test('a player who makes no sure mistake is not blamed for an unsure one', async () => {
  const review = await reviewOf({ 11: UNSURE, 21: UNSURE, 31: UNSURE, 41: UNSURE, 51: UNSURE });
  expect(review.mistakes).toEqual([]);
  expect(reportOn(review, 'black').opening).toEqual({ moves: 25, points: 0 });
});

test.each([
  ['the better move and the answer are obvious', SURE],
  ['the position is quiet', { ...UNSURE, spread: 2 }],
  ['the move is one that the engine would never think of', { ...UNSURE, played: 0 }],
])('a strong player’s one blunder counts in full when %s', async (_, fault) => {
  const { mistakes } = await reviewOf({ 11: fault });
  expect(mistakes).toMatchObject([{ ply: { number: 11 }, grade: 'blunder', points: 14 }]);
});

test('each player gets the benefit of the doubt by their own record', async () => {
  const review = await reviewOf({ 11: UNSURE, 16: UNSURE, 21: SURE, 31: SURE, 41: SURE, 51: SURE });
  expect(Object.keys(marksOf(review))).toEqual(['11', '21', '31', '41', '51']);
  expect(review.mistakes[0].points).toBe(14);
});

test('a mark only rises as the review goes on', async () => {
  const points = new Set();
  await reviewOf({ 1: UNSURE, 11: SURE, 21: SURE, 31: SURE, 41: SURE }, (review) =>
    points.add(Math.round(review.findingOf(review.plies[0]).loss)),
  );
  expect([...points]).toEqual([0, 7, 14]);
});

const reopened = (review) =>
  new GameReview(record, readKept(KEPT_ANALYSIS, { version: 1, review, collected: [] }).review);

test('a kept review has the same marks and losses when it is opened again', async () => {
  const review = await reviewOf({ 1: UNSURE, 6: UNSURE, 11: SURE, 21: SURE, 31: SURE });
  const again = reopened(JSON.parse(JSON.stringify(review.save())));
  expect(marksOf(again)).toEqual({ 1: 'mistake', 11: 'blunder', 21: 'blunder', 31: 'blunder' });
  expect(reportOn(again, 'black')).toEqual(reportOn(review, 'black'));
});

test('a review that was kept without margins keeps all its marks', async () => {
  const saved = JSON.stringify((await reviewOf({ 11: UNSURE })).save(), (key, value) =>
    key === 'margin' ? undefined : value,
  );
  expect(marksOf(reopened(JSON.parse(saved)))).toEqual({ 11: 'blunder' });
});
