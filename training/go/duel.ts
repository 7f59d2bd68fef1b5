// Plays two networks' first choices against each other, to tell whether new weights are a gain.
// Usage: duel.ts FIRST.net SECOND.net SIZE PAIRS
import { readFileSync } from 'node:fs';
import { eloDifference } from '../../src/cli/match/elo.js';
import { PASS } from '../../src/core/position.js';
import { Random } from '../../src/core/random.js';
import type { GoNetwork } from '../../src/engine/go/net/go-network.js';
import { loadGoNetworkFile } from '../../src/engine/go/net/load.js';
import { SYMMETRIES } from '../../src/engine/net/symmetry.js';
import { fillGoOptions } from '../../src/games/go/options.js';
import { startGo } from '../../src/games/go/start.js';
import { bestBy, legalMoves } from './practice-game.js';

const RANDOM_MOVES = 2;

const [firstPath, secondPath, size, pairs] = process.argv.slice(2);
const first = await loadGoNetworkFile(readFileSync(firstPath));
const second = await loadGoNetworkFile(readFileSync(secondPath));

/** Black's lead. Under Tromp–Taylor rules the board is counted as it stands, so no judge is needed. */
function play(players: GoNetwork[], seed: number): number {
  const random = new Random(seed);
  const position = startGo(
    fillGoOptions({ game: 'go', size: Number(size), rules: 'tromp-taylor' }),
  );
  const logits = new Float32Array(position.moveLimit);
  while (!position.isOver() && position.moveCount < 2 * position.grid.points.length) {
    const player = players[position.moveCount % 2];
    player.look(position, random.below(SYMMETRIES));
    player.readLogits(logits);
    const moves = legalMoves(position);
    position.playAssumingLegal(
      position.moveCount < RANDOM_MOVES
        ? random.pick(moves.filter((move) => move !== PASS))
        : bestBy(moves, (move) => logits[move]),
    );
  }
  return position.lead();
}

const leads = Array.from({ length: Number(pairs) }, (_, seed) => [
  play([first, second], seed),
  -play([second, first], seed),
]).flat();
const wins = leads.filter((lead) => lead > 0).length;
const standing = { wins, draws: 0, losses: leads.length - wins };
console.log(standing, eloDifference(standing));
