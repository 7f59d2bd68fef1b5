import { expect, test } from 'vitest';
import { createGame } from '../../src/games/registry.js';
import { transcriptOf } from '../../src/games/transcript.js';
import { analyzeWith, findMistake } from '../../src/review/mistake.js';

/** Black plays A1 where E5 keeps an even game. `losses` has what A1 seems to lose, by visits. */
async function reviewOf(losses, game = 'go') {
  const asked = [];
  const engine = {
    async *analyze({ steps }, { visits }) {
      const isPlayed = steps[0]?.move === played;
      if (isPlayed) asked.push(visits);
      const move = steps.length === 0 ? best : reply;
      const scoreLead = isPlayed ? -losses[visits] : 0;
      const candidates = [{ move, visits, winRate: 0.5, scoreLead, pv: [move] }];
      yield { visits, candidates, scoreStdev: 1, ownership: {} };
    },
  };
  const start = createGame({ game, size: 9 });
  const [played, best, reply] = game === 'go' ? ['A1', 'E5', 'C3'] : start.legalMoves();
  const search = analyzeWith(engine, { visits: 10 });
  const mistake = await findMistake(search, transcriptOf(start), played);
  return { grade: mistake?.grade, points: mistake?.points, asked };
}

test('a Go move that a longer search bears out is not marked', async () => {
  expect(await reviewOf({ 10: 7, 30: 1 })).toEqual({ asked: [10, 30] });
});

test('the longer search can lower a loss and its grade, and never raises them', async () => {
  expect(await reviewOf({ 10: 7, 30: 4 })).toMatchObject({ grade: 'doubtful', points: 4 });
  expect(await reviewOf({ 10: 4, 30: 7 })).toMatchObject({ grade: 'doubtful', points: 4 });
});

test('a sound move, a blunder and a move in BlockGo are searched once', async () => {
  expect(await reviewOf({ 10: 2 })).toEqual({ asked: [10] });
  expect(await reviewOf({ 10: 15 })).toEqual({ grade: 'blunder', points: 15, asked: [10] });
  expect(await reviewOf({ 10: 7 }, 'blockgo')).toMatchObject({ grade: 'mistake', asked: [10] });
});
