// Plays two networks against each other, to tell whether new weights are a gain.
// Usage: compare.ts GAME SIZE PAIRS FIRST SECOND, with players as in player.ts
import { eloDifference } from '../src/arena/elo.js';
import { randomOpening } from '../src/arena/opening.js';
import { checkChoice } from '../src/core/options.js';
import { Random } from '../src/core/random.js';
import { createGame, GAME_NAMES } from '../src/games/registry.js';
import { playerOf, type Player } from './player.js';

const RANDOM_MOVES = 2;
const MOST_MOVES = 1000;

const [name, size, pairs, ...described] = process.argv.slice(2);
const game = checkChoice('game', name, GAME_NAMES);
// Under Tromp–Taylor rules the board is counted as it stands, so no dead stones need be found.
const { options, position: start } = createGame(
  game === 'go' ? { game, size: +size, rules: 'tromp-taylor' } : { game, size: +size },
);

function winnerOf(black: Player, white: Player, opening: string[]): Player | null {
  const played = createGame(options);
  for (const move of opening) played.play(move);
  const { position } = played;
  for (let moves = 0; !position.isOver() && moves < MOST_MOVES; moves++) {
    played.play((played.turn === 'black' ? black : white).choose(position));
  }
  const winner = position.winner();
  return winner && { black, white }[winner];
}

const [first, second] = await Promise.all(described.map((each) => playerOf(each, start)));
const random = new Random(1);
const winners = Array.from({ length: +pairs }, () =>
  randomOpening(options, RANDOM_MOVES, random),
).flatMap((opening) => [winnerOf(first, second, opening), winnerOf(second, first, opening)]);
const [wins, draws, losses] = [first, null, second].map(
  (player) => winners.filter((winner) => winner === player).length,
);
const { difference, low, high } = eloDifference({ wins, draws, losses });
const [elo, from, to, firstMs, secondMs] = [difference, low, high, first.cpuMs, second.cpuMs].map(
  Math.round,
);
console.log(
  `${wins}–${draws}–${losses}, Elo ${elo} (${from} to ${to}), CPU ms ${firstMs} and ${secondMs}`,
);
