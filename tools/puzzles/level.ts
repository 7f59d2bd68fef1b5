// Measures a puzzle's difficulty: the weakest of the computer's levels that solves it.
import { PASS, type Position } from '../../src/core/position.js';
import { knowledgeOf, loadEvaluator } from '../../src/engine/games.js';
import { AreaFinder } from '../../src/engine/go/life/areas.js';
import { Frame } from '../../src/engine/go/life/frame.js';
import { glanceAtOwnership } from '../../src/engine/go/life/framed-search.js';
import type { Evaluator } from '../../src/engine/evaluator.js';
import { settingsOfLevel, TOP_LEVEL, type LevelSettings } from '../../src/engine/levels.js';
import { LeafEvaluator } from '../../src/engine/search/leaf-evaluator.js';
import { TreeSearch } from '../../src/engine/search/tree-search.js';
import { ROOT } from '../../src/engine/search/tree.js';
import { chooseMove, narrowToLevel } from '../../src/engine/workers/choice.js';
import type { GoPosition } from '../../src/games/go/position.js';
import { isLifeAndDeath } from '../../src/puzzles/proof/goal.js';
import { objectiveOf } from '../../src/puzzles/proof/objective.js';
import { gameOf, goalOf, type Puzzle } from '../../src/puzzles/puzzle.js';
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

/** The empty board would be worth more than a walled-in group, so it is cut away and komi evens the rest. */
function framed(puzzle: Puzzle, turns: readonly Turn[], evaluator: Evaluator): Turn[] {
  const start = turns[0].position as GoPosition;
  const stones = Array.from(start.grid.points).filter((point) => start.board.heads[point] !== 0);
  const inside =
    new AreaFinder(start).walledIn(start.parseMove(puzzle.marked) as number)?.points ?? [];
  const ownership = glanceAtOwnership(start, evaluator);
  return turns.map(({ position, right }) => {
    const frame = new Frame(position as GoPosition, stones, ownership);
    const inner = frame.position;
    for (let round = 0; round < 2; round++) {
      inner.komi =
        Math.round(glanceAtOwnership(inner, evaluator).reduce((sum, each) => sum + each)) + 0.5;
    }
    const inFrame = right.map((move) => frame.fromReal(position.parseMove(move) as number));
    const allowed = new Set([...inFrame, ...[...inside].map((point) => frame.fromReal(point))]);
    allowed.delete(PASS);
    return { position: inner, right: inFrame.map((move) => inner.formatMove(move)), allowed };
  });
}

/** Plays for the goal and not for the game: the network only says which moves come to mind. */
function forGoal(puzzle: Puzzle, start: Position, inner: Evaluator): Evaluator {
  const objective = objectiveOf(start, goalOf(puzzle));
  return {
    hasOwnership: false,
    isSteady: inner.isSteady,
    evaluate(position, moves, count, into, random) {
      inner.evaluate(position, moves, count, into, random);
      const seekerWins = objective.outcome(position, puzzle.moves);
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
  return right.includes(chooseMove(search, noticed, { captureDead: true }));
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
  const isWalled = isLifeAndDeath(goalOf(puzzle));
  const turns = isWalled ? framed(puzzle, played, own) : played;
  const evaluator = isWalled || puzzle.goal === 'win' ? own : forGoal(puzzle, start, own);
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
