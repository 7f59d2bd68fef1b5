import { PASS } from '../../core/position.js';
import type { GoPosition } from '../../games/go/position.js';
import type { GameKnowledge } from '../knowledge.js';
import { findDeadStones } from './dead-stones/dead-stones.js';
import { decideGo } from './decide.js';
import { GoPlayoutEvaluator } from './evaluator.js';
import { GoNetworkEvaluator } from './net/evaluator.js';
import { GoNetwork, loadKataGoNetwork } from './net/go-network.js';
import { isEye, isLoneEdgeMove } from './shapes.js';

export const GO_KNOWLEDGE: GameKnowledge<GoPosition> = {
  heuristicEvaluator: (position) => new GoPlayoutEvaluator(position),
  network: {
    module: () => import('./built/go.js'),
    suits: () => true,
    evaluator: (_, network) => new GoNetworkEvaluator(new GoNetwork(network)),
  },
  modelEvaluator: async (model) => new GoNetworkEvaluator(await loadKataGoNetwork(model)),

  exploration: 1,
  topVisits: 800,
  skills: [
    1, 1.65, 2.35, 3.05, 3.7, 4.4, 5.2, 6.05, 6.4, 6.75, 7.25, 7.9, 8.7, 9.9, 11.3, 12.8, 14.4,
    16.2, 18.1, 20,
  ],
  baselineMove: PASS,
  decide: decideGo,
  deadStones: findDeadStones,
  leadScale: ({ grid }) => Math.sqrt(grid.points.length),
  distance: ({ grid }, from, to) => grid.distance(from, to),
  looksOdd: ({ board }, move) => isLoneEdgeMove(board, move),
  hiddenState: ({ passes, blackPrisoners, whitePrisoners }) =>
    passes + 4 * (blackPrisoners - whitePrisoners),

  listMoves(position, into) {
    const { board, turn } = position;
    const legal = position.listMoves(into);
    let count = 0;
    for (let index = 0; index < legal; index++) {
      const move = into[index];
      if (move === PASS || (!isEye(board, move, turn) && position.wouldBreathe(move))) {
        into[count++] = move;
      }
    }
    return count;
  },

  prepareRoot(position) {
    // Where play can be resumed, the search should see what the opponent could do after a pass.
    position.passes = position.rules.deadStones ? 0 : position.passes % 2;
  },

  reopen(position) {
    if (position.rules.deadStones) position.passes = 0;
    return position.rules.deadStones;
  },
};
