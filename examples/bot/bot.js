// A bot of your own against kokyu's level 1. After `npm install kokyu`: node bot.js
import { createGame } from 'kokyu';
import { createEngine } from 'kokyu/engine';
import { recordFromGame, writeSgf } from 'kokyu/records';

/** Looks one move ahead, for the most balls and then the most freedoms. */
function greedyMove(game) {
  const me = game.turn;
  const worth = (move) => {
    const after = game.clone();
    after.play(move);
    return after.groups().reduce((sum, { color, pieces, liberties }) => {
      const value = 10 * pieces.length + liberties.length;
      return sum + (color === me ? value : -value);
    }, 0);
  };
  return game.legalMoves().reduce((best, move) => (worth(move) > worth(best) ? move : best));
}

const game = createGame({ game: 'margo', size: 4 });
const engine = await createEngine({ level: 1, seed: 1 });
while (!game.result) {
  game.play(game.turn === 'white' ? greedyMove(game) : await engine.chooseMove(game));
}
await engine.close();

const { black, white } = game.result.score;
console.log(`Our bot ${white}, kokyu ${black}`);
console.log(writeSgf([recordFromGame(game, { players: { white: 'Our bot', black: 'kokyu' } })]));
