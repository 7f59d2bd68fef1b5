import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { continues, readLetter, writeLetter } from '../../src/app/friend/by-link/format.js';
import { Random } from '../../src/core/random.js';
import { createGame, GAME_NAMES } from '../../src/games/registry.js';
import { seatToMove, startMatch } from '../../src/match/match.js';
import { reduce, replayMatch } from '../../src/match/reduce.js';

const SAMPLE = readFileSync(
  new URL('../fixtures/storage/link-v1.txt', import.meta.url),
  'utf8',
).trim();

function sampleWith(change) {
  const content = JSON.parse(Buffer.from(SAMPLE.slice(2), 'base64url').toString());
  return `1/${Buffer.from(JSON.stringify({ ...content, ...change })).toString('base64url')}`;
}

test('a link of version 1 still opens', () => {
  const { seat, settings, actions } = readLetter(SAMPLE);
  const match = replayMatch(settings, actions);
  expect(seat).toBe(1);
  expect(match.game.moves).toEqual(['E5', 'A1', 'pass', 'pass']);
  expect(match).toMatchObject({ blackSeat: 1, dead: ['A1'], accepted: [true, false] });
});

test.each(GAME_NAMES)('a game of %s comes back from its link', (game) => {
  const settings = {
    options: createGame({ game }).options,
    blackSeat: 0,
    clock: null,
    swap: true,
    strict: true,
  };
  const random = new Random(1);
  const actions = [];
  for (let match = startMatch(settings); actions.length < 12;) {
    const move = { type: 'move', move: random.pick(match.game.legalMoves()) };
    actions.push({
      ...(actions.length === 1 ? { type: 'swap' } : move),
      seat: seatToMove(match),
      at: 0,
    });
    match = reduce(match, actions.at(-1));
  }
  const letter = { id: 'a1', seat: 1, settings, actions };
  expect(writeLetter(letter)).toMatch(/^1\/[\w-]+$/);
  expect(readLetter(writeLetter(letter))).toEqual(letter);
});

test.each([
  ['that is cut short', SAMPLE.slice(0, -8), 'damaged'],
  ['with nothing in it', '', 'damaged'],
  ['with an illegal move', sampleWith({ steps: ['E5', 'E5'] }), 'damaged'],
  [
    'with a step that only a referee takes',
    sampleWith({ steps: [{ type: 'idle', ms: 1 }] }),
    'damaged',
  ],
  ['with a huge board', sampleWith({ options: { game: 'go', size: 1e6 } }), 'damaged'],
  ['that is too long', sampleWith({ padding: 'x'.repeat(30_000) }), 'damaged'],
  ['from a later version', '2/anything', 'tooNew'],
])('a link %s is refused', (_, text, outcome) => {
  expect(readLetter(text)).toBe(outcome);
});

test('a link continues a game only if it keeps its moves and its terms', () => {
  const after = (change) =>
    continues(readLetter(sampleWith({ steps: ['E5', 'C3'] })), readLetter(sampleWith(change)));
  expect(after({ steps: ['E5', 'C3', 'G7'] })).toBe(true);
  expect(after({ steps: ['E5'] })).toBe(false);
  expect(after({ steps: ['E5', 'C4', 'G7'] })).toBe(false);
  expect(after({ steps: ['E5', 'C3', 'G7'], options: { game: 'go', size: 9, komi: 0 } })).toBe(
    false,
  );
});
