// Plays two networks against each other, to tell whether new weights are a gain.
// Usage: compare.ts GAME SIZE PAIRS FIRST SECOND
// A player is FILE.net:VISITS, or plain:VISITS for the evaluator that needs no network.
// It may go on with changes to the game's `tuning`, as in :sharpness=0:caution=0.
import { readFileSync } from 'node:fs';
import { eloDifference } from '../src/arena/elo.js';
import { randomOpening } from '../src/arena/opening.js';
import { checkChoice } from '../src/core/options.js';
import type { Position } from '../src/core/position.js';
import { Random } from '../src/core/random.js';
import { knowledgeOf } from '../src/engine/games.js';
import type { SearchTuning } from '../src/engine/knowledge.js';
import { loadNetworkFile } from '../src/engine/net/file.js';
import { LeafEvaluator } from '../src/engine/search/leaf-evaluator.js';
import { isExhausted } from '../src/engine/search/report.js';
import { TreeSearch } from '../src/engine/search/tree-search.js';
import { chooseMove } from '../src/engine/workers/choice.js';
import { createGame, GAME_NAMES } from '../src/games/registry.js';
import { evaluatorWith } from './evaluator.js';

const RANDOM_MOVES = 2;
const MOST_MOVES = 1000;

interface Player {
  choose(position: Position): string;
  cpuMs: number;
}

const [name, size, pairs, ...described] = process.argv.slice(2);
const game = checkChoice('game', name, GAME_NAMES);
// Under Tromp–Taylor rules the board is counted as it stands, so no dead stones need be found.
const { options, position: start } = createGame(
  game === 'go' ? { game, size: +size, rules: 'tromp-taylor' } : { game, size: +size },
);

async function playerOf(description: string): Promise<Player> {
  const [path, visits = '1', ...changes] = description.split(':');
  const network = path === 'plain' ? undefined : await loadNetworkFile(readFileSync(path));
  const evaluator = evaluatorWith(start, network);
  const knowledge = knowledgeOf(start);
  const tuning = { ...knowledge.tuning };
  for (const [key, value] of changes.map((change) => change.split('='))) {
    tuning[checkChoice('tuning', key, Object.keys(tuning) as (keyof SearchTuning)[])] = +value;
  }
  const leaves = new LeafEvaluator(evaluator, { ...knowledge, tuning }, start.moveLimit);
  const search = new TreeSearch(start, leaves);
  const player: Player = {
    cpuMs: 0,
    choose(position) {
      const before = process.cpuUsage();
      search.setRoot(position.clone());
      for (let visit = 1; visit < +visits && !isExhausted(search); visit++) search.visit();
      const move = chooseMove(search, null, {});
      player.cpuMs += process.cpuUsage(before).user / 1000;
      return move;
    },
  };
  return player;
}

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

const [first, second] = await Promise.all(described.map(playerOf));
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
