import { EMPTY, type Side } from '../../core/color.js';
import { PASS } from '../../core/position.js';
import type { GoPosition } from '../../games/go/position.js';
import type { GameKnowledge } from '../knowledge.js';
import { signOf } from '../sides.js';
import { findDeadStones } from './dead-stones/dead-stones.js';
import { decideGo, defendGo } from './decide.js';
import { GoPlayoutEvaluator } from './evaluator.js';
import { GoNetworkEvaluator } from './net/evaluator.js';
import { GoNetwork, loadKataGoNetwork } from './net/go-network.js';
import { listSensibleMoves } from './moves.js';
import { isLoneEdgeMove } from './shapes.js';

/** What a move in the opening is worth, in points. The turn is worth half: the usual komi. */
const STONE_WORTH = 14;

export const GO_KNOWLEDGE: GameKnowledge<GoPosition> = {
  heuristicEvaluator: (position) => new GoPlayoutEvaluator(position),
  network: {
    module: () => import('./built/go.js'),
    suits: () => true,
    evaluator: (_, network) => new GoNetworkEvaluator(new GoNetwork(network)),
  },
  modelEvaluator: async (model) => new GoNetworkEvaluator(await loadKataGoNetwork(model)),

  tuning: { exploration: 1, untriedPenalty: 0.25, sharpness: 2, forcedDiscount: 0.9, caution: 1.5 },
  topVisits: 250,
  skills: [
    1, 1.65, 2.35, 3.05, 3.7, 4.4, 5.2, 6.2, 6.36, 6.46, 6.59, 6.77, 7, 7.3, 7.68, 8.2, 8.9, 11,
    15.5, 20,
  ],
  baselineMove: PASS,
  decide: decideGo,
  defend: defendGo,
  deadStones: findDeadStones,
  leadScale: ({ grid }) => Math.sqrt(grid.points.length),
  usualLength: ({ grid }) => 0.75 * grid.points.length,
  distance: ({ grid }, from, to) => grid.distance(from, to),
  looksOdd: ({ board }, move) => isLoneEdgeMove(board, move),
  hiddenState: ({ passes, blackPrisoners, whitePrisoners }) =>
    passes + 4 * (blackPrisoners - whitePrisoners),

  handicap: ({ handicap }) => (handicap < 2 ? 0 : STONE_WORTH * (handicap - 0.5)),
  headStart({ board, grid, turn, komi }) {
    const stones = Array.from(grid.points, (point) => board.cells[point])
      .filter((content) => content !== EMPTY)
      .reduce((lead, side) => lead + signOf(side as Side), 0);
    return STONE_WORTH * (stones + signOf(turn) / 2) - komi;
  },

  listMoves: listSensibleMoves,

  prepareRoot(position) {
    // Where play can be resumed, the search should see what the opponent could do after a pass.
    position.passes = position.rules.deadStones ? 0 : position.passes % 2;
  },

  reopen(position) {
    if (position.rules.deadStones) position.passes = 0;
    return position.rules.deadStones;
  },
};
