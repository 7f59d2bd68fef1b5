// Measures a puzzle's difficulty: the weakest of the computer's levels that solves it.
import { PASS, type Position } from '../../src/core/position.js';
import { knowledgeOf, loadEvaluator } from '../../src/engine/games.js';
import { AreaFinder } from '../../src/engine/go/life/areas.js';
import { Frame } from '../../src/engine/go/life/frame.js';
import { glanceAtOwnership } from '../../src/engine/go/life/framed-search.js';
import type { Evaluation, Evaluator } from '../../src/engine/evaluator.js';
import { settingsOfLevel, TOP_LEVEL, type LevelSettings } from '../../src/engine/levels.js';
import { LeafEvaluator } from '../../src/engine/search/leaf-evaluator.js';
import { TreeSearch } from '../../src/engine/search/tree-search.js';
import { ROOT } from '../../src/engine/search/tree.js';
import { signOf } from '../../src/engine/sides.js';
import { narrowToLevel, rankedMoves } from '../../src/engine/workers/choice.js';
import { GoPosition } from '../../src/games/go/position.js';
import { isLifeAndDeath } from '../../src/puzzles/proof/goal.js';
import { objectiveOf } from '../../src/puzzles/proof/objective.js';
import { gameOf, goalOf, listOf, type Puzzle } from '../../src/puzzles/puzzle.js';
import { opponentFor } from '../../src/puzzles/solver.js';

/** A level solves a puzzle if it finds every move of the solution in this many tries running. */
const TRIES = 3;
/** Later moves of a long solution only finish the job. */
const MOST_TURNS = 3;

/** One of the learner's turns in the solution. */
interface Turn {
  readonly position: Position;
  readonly right: readonly string[];
  /** Where a reader of the puzzle would look, if not everywhere. */
  readonly allowed?: ReadonlySet<number>;
}

/** A walled-in fight is cut out of the empty board, and is played for the marked stone. */
function framed(
  puzzle: Puzzle,
  played: readonly Turn[],
  inner: Evaluator,
): { turns: Turn[]; evaluator: Evaluator } {
  const start = played[0].position as GoPosition;
  const points = Array.from(start.grid.points);
  const stones = points.filter((point) => start.board.heads[point] !== 0);
  const marked = start.parseMove(listOf(puzzle.marked)[0]) as number;
  const near = new AreaFinder(start).walledIn(marked)?.points ?? [];
  const ownership = glanceAtOwnership(start, inner);
  const frames = played.map(({ position }) => new Frame(position as GoPosition, stones, ownership));
  const turns = played.map(({ right }, turn) => {
    const frame = frames[turn];
    const { position } = frame;
    position.komi =
      Math.round(glanceAtOwnership(position, inner).reduce((sum, each) => sum + each)) + 0.5;
    const inFrame = right.map((move) => frame.fromReal(start.parseMove(move) as number));
    const allowed = new Set([...inFrame, ...[...near].map((point) => frame.fromReal(point))]);
    allowed.delete(PASS);
    return { position, right: inFrame.map((move) => position.formatMove(move)), allowed };
  });
  const evaluator: Evaluator = {
    hasOwnership: false,
    isSteady: inner.isSteady,
    evaluate(position, moves, count, into, random) {
      inner.evaluate(position, moves, count, into, random);
      into.value = signOf(position.turn) * into.ownership[frames[0].fromReal(marked)];
    },
  };
  return { turns, evaluator };
}

/** On a nearly empty board the network would rather take a corner than look at the marked stones. */
function favourLiberties(
  liberties: readonly number[],
  moves: Int32Array,
  count: number,
  { priors }: Evaluation,
): void {
  for (let index = 0; index < count; index++)
    if (liberties.includes(moves[index])) priors[index] += 1;
}

/** Plays for the goal and not for the game: the network only says which moves come to mind. */
function forGoal(puzzle: Puzzle, start: Position, inner: Evaluator): Evaluator {
  const objective = objectiveOf(start, goalOf(puzzle));
  return {
    hasOwnership: false,
    isSteady: inner.isSteady,
    evaluate(position, moves, count, into, random) {
      inner.evaluate(position, moves, count, into, random);
      if (position instanceof GoPosition)
        favourLiberties(objective.urgent(position), moves, count, into);
      // Only Go counts its moves. Elsewhere a slower success is taken for one, too.
      const plies =
        position instanceof GoPosition
          ? position.moveCount + Number(start.turn === objective.seeker)
          : 0;
      const seekerWins = objective.outcome(position, puzzle.moves - Math.floor(plies / 2));
      into.proven = seekerWins !== null;
      into.value =
        seekerWins === null ? 0 : seekerWins === (position.turn === objective.seeker) ? 1 : -1;
      into.lead = 0;
    },
  };
}

function finds(
  { position, right, allowed }: Turn,
  leaves: LeafEvaluator,
  settings: LevelSettings,
): boolean {
  const search = new TreeSearch(position, leaves);
  search.setRoot(position, allowed);
  const noticed = narrowToLevel(search, settings);
  while (search.tree.visits(ROOT) < settings.visits && !search.tree.isProven(ROOT)) search.visit();
  return right.includes(position.formatMove(rankedMoves(search, noticed)[0].move));
}

export async function levelOf(puzzle: Puzzle): Promise<number> {
  const game = gameOf(puzzle);
  const opponent = await opponentFor(game.position.clone(), goalOf(puzzle));
  const played: Turn[] = [];
  for (const [ply, move] of opponent
    .mainLine()
    .slice(0, 2 * MOST_TURNS)
    .entries()) {
    if (ply % 2 === 0)
      played.push({ position: game.position.clone(), right: opponent.rightAfter(game.moves) });
    game.play(move);
  }
  const start = played[0].position;
  const own = await loadEvaluator(start);
  const { turns, evaluator } = isLifeAndDeath(goalOf(puzzle))
    ? framed(puzzle, played, own)
    : { turns: played, evaluator: puzzle.goal === 'win' ? own : forGoal(puzzle, start, own) };
  const knowledge = knowledgeOf(game.position);
  // One for all tries, so that its cache spares most of the network's work.
  const leaves = new LeafEvaluator(evaluator, knowledge, turns[0].position.moveLimit);
  leaves.begin(1);
  const tries = Array.from({ length: TRIES }, () => turns).flat();
  let level = 1;
  for (; level <= TOP_LEVEL; level++) {
    const settings = settingsOfLevel(level, knowledge) as LevelSettings;
    if (tries.every((turn) => finds(turn, leaves, settings))) break;
  }
  return level;
}
