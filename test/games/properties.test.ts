import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { createGame, IllegalMoveError, restoreGame } from '../../src/index.js';

const side = (min, max) => fc.integer({ min, max });
const OPTIONS = {
  go: fc.record({
    game: fc.constant('go'),
    size: fc.tuple(side(2, 7), side(2, 7)),
    rules: fc.constantFrom('japanese', 'korean', 'chinese', 'aga', 'new-zealand', 'tromp-taylor'),
  }),
  blockgo: fc.record({ game: fc.constant('blockgo'), size: side(2, 7), freePass: fc.boolean() }),
  margo: fc.record({
    game: fc.constant('margo'),
    size: side(3, 5),
    rules: fc.constantFrom('standard', 'browne'),
    firstCapture: fc.boolean(),
  }),
};

function randomGame(options, seed, longest) {
  const random = new Random(seed);
  const game = createGame(options);
  for (let ply = 0; ply < longest && game.phase === 'playing'; ply++) {
    game.play(random.pick(game.legalMoves()));
  }
  return game;
}

const everythingAbout = (game) =>
  JSON.stringify([
    game,
    game.turn,
    game.phase,
    game.result,
    game.legalMoves(),
    game.groups(),
    game.score(),
    game.zombies?.(),
  ]);

describe.each(Object.keys(OPTIONS))('%s', (name) => {
  const holds = (title, check, longest = side(0, 60)) =>
    test(title, () => {
      const property = fc.property(OPTIONS[name], fc.nat(), longest, (options, seed, plies) => {
        check(randomGame(options, seed, plies), new Random(seed));
      });
      fc.assert(property, { seed: 2026, numRuns: 40 });
    });

  holds('every listed move plays, and undo restores everything', (game) => {
    const before = everythingAbout(game);
    for (const move of game.legalMoves()) {
      game.play(move.toLowerCase());
      expect(game.moves.at(-1)).toBe(move);
      game.undo();
    }
    expect(everythingAbout(game)).toBe(before);
  });

  holds('any other move is refused and changes nothing', (game, random) => {
    const before = everythingAbout(game);
    const point = () => random.pick('ABCDEFGHIJ') + random.below(11);
    const texts = Array.from({ length: 30 }, () => [point(), `${point()}-${point()}`]).flat();
    const legal = game.legalMoves();
    for (const text of [...texts, 'pass', '', 'A', '1', 'A1 ', 'A01', 'A1@0', 'A1-', 'É1']) {
      if (legal.includes(text)) continue;
      const reason = game.whyIllegal(text);
      expect(reason).not.toBeNull();
      expect(() => game.play(text)).toThrow(
        expect.objectContaining({ reason, constructor: IllegalMoveError }),
      );
    }
    expect(everythingAbout(game)).toBe(before);
  });

  holds('a saved game, a clone and a replay of the options all agree', (game) => {
    const replayed = createGame(game.options);
    for (const move of game.moves) replayed.play(move);
    for (const copy of [
      restoreGame(JSON.stringify(game)),
      restoreGame(game.toJSON()),
      game.clone(),
      replayed,
    ]) {
      expect(everythingAbout(copy)).toBe(everythingAbout(game));
    }
  });

  holds('a clone and its game go their own ways', (game, random) => {
    const clone = game.clone();
    const before = everythingAbout(clone);
    if (game.moves.length > 0) game.undo();
    for (let ply = 0; ply < 9 && game.phase === 'playing'; ply++)
      game.play(random.pick(game.legalMoves()));
    expect(everythingAbout(clone)).toBe(before);
  });

  holds('a borrowed copy of a position bars the same moves', (game, random) => {
    const [first, second] = [game.position.clone(), game.position.clone()];
    const listed = (position) => {
      const moves = new Int32Array(position.moveLimit);
      return [...moves.subarray(0, position.listMoves(moves))];
    };
    const own = game.position.clone();
    first.copyFrom(game.position);
    for (let ply = 0; ply < 30 && !own.isOver(); ply++) {
      const move = random.pick(listed(own));
      own.playAssumingLegal(move);
      second.copyFrom(first);
      second.playAssumingLegal(move);
      first.copyFrom(second);
      expect(listed(first)).toEqual(listed(own));
    }
  });

  holds(
    'a random game ends, with a result that follows from the score',
    (game) => {
      if (game.phase === 'counting') game.finish();
      const { winner, reason, score } = game.result;
      expect(game.legalMoves()).toEqual([]);
      expect(score).toEqual(game.score());
      const lead = (score.black - score.white) * (name === 'blockgo' ? -1 : 1);
      if (reason === 'score') expect(winner).toBe(['white', null, 'black'][Math.sign(lead) + 1]);
    },
    fc.constant(20_000),
  );
});
