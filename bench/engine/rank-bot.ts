// The bots that KaTrain calibrated against people on OGS, from 18 kyu to 3 dan on 19×19. Each looks
// at a few moves drawn at random, and plays the one that a strong network likes best. The figures
// are those of sanderland/katrain.
import type { Player } from '../../src/arena/players.js';
import { PASS } from '../../src/core/position.js';
import type { Random } from '../../src/core/random.js';
import type { GoNetwork } from '../../src/engine/go/net/go-network.js';
import { SYMMETRIES } from '../../src/engine/net/symmetry.js';
import type { GoPosition } from '../../src/games/go/position.js';
import { simplePlayer } from './match.js';
import { rankedByPolicy, type LikelyMove } from './policy.js';

export const BOT_KYU = { weakest: 18, strongest: -2 };

/** KaTrain scales by the area, with which a bot sees far more of a small board than of 19×19. */
const scaleOf = (area: number): number => 19 * Math.sqrt(area);

function movesSeen(kyu: number, legal: number, area: number): number {
  const open = legal / area;
  const usualPlace = 0.063015 + (0.7624 * scaleOf(area)) / 10 ** (1.9482 - 0.05737 * kyu);
  const phase = 3.002 * open ** 2 - open - 0.034889 * kyu - 0.5097;
  const place = (0.3931 + 0.6559 * open * Math.exp(-(phase ** 2)) - 0.01093 * kyu) * usualPlace;
  return Math.max(1, Math.round(legal / (1.31165 * (place + 1) - 0.082653)));
}

function isObvious(kyu: number, moves: readonly LikelyMove[], area: number): boolean {
  const filled = 1 - (moves.length - 1) / area;
  return (
    moves.slice(0, 5).some(({ move }) => move === PASS) ||
    moves[0].prior > 0.8 * (1 - 0.5 * filled) ||
    moves[0].prior + moves[1].prior > 0.85 + Math.max(0, 0.02 * (kyu - 8))
  );
}

function choose(kyu: number, moves: readonly LikelyMove[], area: number, random: Random): number {
  if (isObvious(kyu, moves, area)) return moves[0].move;
  const legal = moves.length - 1;
  const seen = movesSeen(kyu, legal, area);
  // Going down the list, this finds the best of that many drawn. None worse than a pass is played.
  const drawn = moves.find(
    ({ move }, passed) => move === PASS || random.fraction() < seen / (legal - passed),
  );
  return drawn && drawn.move !== PASS ? drawn.move : moves[0].move;
}

export function rankBot(kyu: number, network: GoNetwork, random: Random): Player {
  return simplePlayer(`the bot of ${kyu} kyu`, ({ position }) => {
    const board = position as GoPosition;
    const moves = rankedByPolicy(network, board, random.below(SYMMETRIES));
    return board.formatMove(choose(kyu, moves, board.grid.points.length, random));
  });
}
