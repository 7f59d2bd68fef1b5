import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { EndgameSolver } from '../../src/engine/blockgo/endgame.js';
import { Evaluation } from '../../src/engine/evaluator.js';
import { knowledgeOf } from '../../src/engine/games.js';
import { EvaluationCache } from '../../src/engine/search/cache.js';
import { LeafEvaluator } from '../../src/engine/search/leaf-evaluator.js';
import { analysisOf } from '../../src/engine/search/report.js';
import { TreeSearch } from '../../src/engine/search/tree-search.js';
import { ROOT, Tree } from '../../src/engine/search/tree.js';
import { LeafEvaluation } from '../../src/engine/search/leaf-evaluation.js';
import { createGame } from '../../src/games/registry.js';
import { transcriptOf } from '../../src/games/transcript.js';
import { localService } from './support.js';

function searchOf(
  { position },
  tree?,
  evaluator = knowledgeOf(position).heuristicEvaluator(position),
) {
  const search = new TreeSearch(
    position,
    new LeafEvaluator(evaluator, knowledgeOf(position), position.moveLimit),
    tree,
  );
  search.setRoot(position);
  return search;
}

function run(search, visits) {
  for (let visit = 0; visit < visits; visit++) search.visit();
}

/** The mover's outcome and lead under perfect play, by trying everything. `null` if that is too much. */
function perfectPlay(game, budget = { positions: 400 }) {
  if (budget.positions-- <= 0) return null;
  const { result, turn, position } = game;
  if (result) {
    const outcome = result.winner === null ? 0 : result.winner === turn ? 1 : -1;
    return { outcome, lead: (turn === 'black' ? 1 : -1) * position.lead() };
  }
  const lines = [];
  for (const move of game.legalMoves()) {
    const next = game.clone();
    next.play(move);
    const reply = perfectPlay(next, budget);
    if (!reply) return null;
    lines.push({ move, outcome: 0 - reply.outcome, lead: -reply.lead });
  }
  lines.sort((a, b) => b.outcome - a.outcome || b.lead - a.lead);
  return { ...lines[0], lines };
}

/** Late positions of random games in which the choice of move changes the result. */
function* endgames(options, wanted) {
  const random = new Random(1);
  for (let found = 0, tried = 0; found < wanted; tried++) {
    expect(tried).toBeLessThan(400);
    const game = createGame(options);
    while (!game.result) game.play(random.pick(game.legalMoves()));
    for (let back = 0; back < 4 && game.moves.length > 0; back++) game.undo();
    const perfect = perfectPlay(game);
    if (!perfect || perfect.lines.at(-1).outcome === perfect.outcome) continue;
    found++;
    yield { game, perfect };
  }
}

const SMALL_BLOCKGO = {
  game: 'blockgo',
  size: 4,
  komi: 0,
  blocks: [
    { shape: [1, 1], count: 2 },
    { shape: [1, 3], count: 3 },
  ],
};

describe('proofs', () => {
  test.each([SMALL_BLOCKGO, { game: 'margo', size: 3, firstCapture: true }])(
    '$game endgames are played perfectly',
    async (options) => {
      const { choose } = localService();
      for (const { game, perfect } of endgames(options, 12)) {
        const { move, winRate } = await choose(game, { visits: 5000 });
        expect(perfect.lines.find((line) => line.move === move).outcome).toBe(perfect.outcome);
        expect(winRate).toBe(0.5 + ((game.turn === 'black' ? 1 : -1) * perfect.outcome) / 2);
      }
    },
  );

  test('the BlockGo solver finds the exact score, or claims nothing', () => {
    const solver = new EndgameSolver();
    for (const { game, perfect } of endgames(SMALL_BLOCKGO, 12)) {
      const [solved, starved] = [new Evaluation(1), new Evaluation(1)];
      solver.solve(game.position, 1, starved);
      solver.solve(game.position, 10_000, solved);
      expect(starved.proven).toBe(false);
      if (game.position.layout.board.emptyCount > 7 && !solved.proven) continue;
      expect(solved).toMatchObject({ proven: true, value: perfect.outcome });
      expect(solved.lead).toBeCloseTo(perfect.lead);
    }
  });

  test('a won position ends the search long before its time', async () => {
    const game = createGame({ game: 'margo', size: 7, firstCapture: true });
    for (const move of ['A1', 'C1', 'G7']) game.play(move);
    const choice = await localService().choose(game, { timeMs: 3_600_000 });
    expect(choice).toMatchObject({ move: 'A3', winRate: 1 });
  });
});

describe('the tree', () => {
  test('keeps what it knew of the position two moves on', () => {
    const game = createGame({ game: 'margo', size: 5 });
    const search = searchOf(game);
    run(search, 2000);
    const { pv } = analysisOf(search).candidates[0];
    const later = game.clone();
    for (const move of pv.slice(0, 2)) later.play(move);
    const moves = pv.slice(0, 2).map((move) => game.position.parseMove(move));
    expect(search.advance(later.position, moves)).toBe(true);
    const kept = analysisOf(search);
    expect(kept.visits).toBeGreaterThan(10);
    expect(search.tree.nodeCount).toBe(kept.visits);
    expect(kept.candidates.map((each) => each.pv.slice(0, 4))).toContainEqual(pv.slice(2, 6));
  });

  test('is carried from one timed request to the next, unless the line is another', async () => {
    const { service, choose } = localService();
    const game = createGame({ game: 'margo', size: 5 });
    await service.beginAnalysis(-1, transcriptOf(game), {});
    while ((await service.report(-1, 5)).analysis.visits < 1000);
    const [best] = service.peek(-1).candidates;
    service.drop(-1);
    game.play(best.move);
    expect((await choose(game, { timeMs: 0 })).visits).toBe(best.visits);
    game.undo();
    game.play(game.legalMoves().find((move) => move !== best.move));
    expect((await choose(game, { timeMs: 0 })).visits).toBe(1);
  });

  test('stays within its capacity, and keeps its counts, however long the search', () => {
    const game = createGame({ game: 'margo', size: 5 });
    const tree = new Tree({ nodes: 400, edges: 100_000 });
    const search = searchOf(game, tree);
    let most = 0;
    for (let visit = 0; visit < 4000; visit++) {
      if (tree.isFull()) tree.prune();
      search.visit();
      most = Math.max(most, tree.nodeCount);
    }
    expect(most).toBeLessThanOrEqual(400);
    const { candidates } = analysisOf(search);
    expect(candidates.reduce((sum, each) => sum + each.visits, 0)).toBe(4000);
    for (const move of candidates[0].pv) game.play(move);
  });

  test('sends reserved leaves different ways, and takes them back', () => {
    const search = searchOf(createGame({ game: 'margo', size: 5 }));
    run(search, 200);
    const before = analysisOf(search);
    const paths = Array.from({ length: 8 }, () => search.reserve());
    expect(new Set(paths.map(String)).size).toBe(8);
    for (const path of paths) search.release(path, null);
    expect(analysisOf(search)).toEqual(before);
    expect(search.tree.pending(search.tree.children[paths[0][0]])).toBe(0);
  });
});

describe('the cache', () => {
  test('spares the evaluator a position that it has seen', () => {
    const game = createGame({ game: 'margo', size: 5 });
    const real = knowledgeOf(game.position).heuristicEvaluator(game.position);
    let calls = 0;
    const evaluate = (...given) => (calls++, real.evaluate(...given));
    const search = searchOf(game, undefined, { ...real, evaluate });
    run(search, 300);
    const [first, callsAtFirst] = [analysisOf(search), calls];
    search.setRoot(game.position);
    run(search, 300);
    expect(calls - callsAtFirst).toBeLessThan(10);
    expect(search.tree.value(ROOT)).toBeCloseTo(2 * first.winRate - 1);
  });

  test('never answers with an evaluation that has been overwritten', () => {
    const cache = new EvaluationCache(1000);
    const evaluation = new LeafEvaluation(1000);
    const keys = Array.from({ length: 3000 }, (_, key) => key);
    for (const key of keys) {
      Object.assign(evaluation, { count: 500 + (key % 499), lead: key }).moves.fill(key);
      cache.write(key, 7, evaluation);
    }
    const recalled = keys.filter((key) => {
      if (!cache.read(key, 7, evaluation)) return false;
      expect([
        evaluation.lead,
        evaluation.moves[0],
        evaluation.moves[evaluation.count - 1],
      ]).toEqual([key, key, key]);
      return true;
    });
    expect(recalled.length).toBeGreaterThan(1000);
    expect(recalled).not.toContain(0);
  });
});
