import { PASS } from '../../src/core/position.js';
import { PositionView } from '../../src/games/position-view.js';
import { PuzzleOpponent } from '../../src/puzzles/proof/opponent.js';
import { TooHard } from '../../src/puzzles/proof/search.js';
import { gameOf, goalOf, listOf, type Puzzle } from '../../src/puzzles/puzzle.js';
import { SCREENING_BUDGET, type Recipe } from './recipes.js';

export function unlessTooHard<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooHard) return null;
    throw error;
  }
}

function opponentOf(puzzle: Puzzle, effort = 1): PuzzleOpponent {
  return new PuzzleOpponent(
    gameOf(puzzle).position,
    goalOf(puzzle),
    effort * SCREENING_BUDGET[puzzle.game],
  );
}

/** The right first moves, if they are few among many. */
export function answersTo(puzzle: Puzzle, effort = 1): string | null {
  const opponent = opponentOf(puzzle, effort);
  const { position } = opponent.start;
  const most = Math.min(
    puzzle.game === 'blockgo' ? 2 : 1,
    opponent.moves(opponent.start).length / 2,
  );
  const right = unlessTooHard(() => opponent.rightMoves(opponent.start, most + 1)) ?? [];
  if (right.length === 0 || right.length > most || right.includes(PASS)) return null;
  return right.map((move) => position.formatMove(move)).join(' ');
}

/** Whether the answers stay the same with a move to spare, so that no wrong move is merely slow. */
export function isClearCut(puzzle: Puzzle, answers: string): boolean {
  if (puzzle.goal === 'win') return true;
  return answersTo({ ...puzzle, moves: puzzle.moves + 1 }, 4) === answers;
}

/** The solution, if it is as long and as surprising as the recipe asks. */
export function fittingLine(puzzle: Puzzle, { length, sly }: Recipe): readonly string[] | null {
  const opponent = opponentOf(puzzle, 5);
  const line = unlessTooHard(() => opponent.solution().line) ?? [];
  const turns = Math.ceil(line.length / 2);
  if (turns < length[0] || turns > length[1]) return null;
  const obvious = opponent.start.position.formatMove(opponent.byNaturalness(opponent.start)[0]);
  return sly && obvious === line[0] ? null : line;
}

/** Whether the solution shows the idea that the goal names, and leaves no doubt at its end. */
export function teaches(puzzle: Puzzle, line: readonly string[]): boolean {
  const game = gameOf(puzzle);
  const goal = goalOf(puzzle);
  const { marked } = opponentOf(puzzle).search.objective;
  const before = PositionView.of(game.position.clone());
  const first = game.kind.pieceFor(game.position, game.position.parseMove(line[0]) as number);
  for (const move of line) game.play(move);
  const after = PositionView.of(game.position);
  if (goal.kind === 'cut') return marked.every((piece) => after.pieceAt(piece));
  if (puzzle.game === 'margo' && goal.kind !== 'win' && before.scene.pieces.every(({ z }) => !z)) {
    return first.z > 0;
  }
  return true;
}

/** Takes away, one by one, every stone that the puzzle does not need. */
export function simplified(puzzle: Puzzle, holds: (simpler: Puzzle) => boolean): Puzzle {
  const { position } = gameOf(puzzle);
  const view = PositionView.of(position);
  const atStake = opponentOf(puzzle).search.objective.marked.flatMap(
    (piece) => view.groupAt(piece)?.pieces ?? [],
  );
  return view.scene.pieces
    .filter(({ name }) => !atStake.some((piece) => piece.name === name))
    .reduce((kept, { name, color }) => {
      const rest = listOf(kept[color]).filter((each) => each !== name);
      const simpler = { ...kept, [color]: rest.join(' ') };
      return holds(simpler) ? simpler : kept;
    }, puzzle);
}
