import { Random } from '../../src/core/random.js';
import type { GameName } from '../../src/games/registry.js';
import { listOf, type Puzzle } from '../../src/puzzles/puzzle.js';
import { candidatesIn } from './candidates.js';
import { explore } from './explore.js';
import { likeness } from './identity.js';
import { hingesOnKo } from './ko.js';
import {
  answersTo,
  fittingLine,
  isClearCut,
  simplified,
  teaches,
  unlessTooHard,
} from './quality.js';
import type { Recipe } from './recipes.js';
import type { Layout } from './sources.js';
import { themeOf } from './themes.js';

/** Positions to draw for one recipe before giving up on its count. */
const MOST_DRAWS = 100;
/** A puzzle with more ways through it than this is too loose. */
const MOST_TRIES = 400;

function accepted(candidate: Puzzle, recipe: Recipe, seen: Set<string>): Puzzle | null {
  const answers = answersTo(candidate);
  if (!answers || !fittingLine(candidate, recipe)) return null;
  const holds = (simpler: Puzzle): boolean => answersTo(simpler) === answers;
  const puzzle = candidate.game === 'go' ? simplified(candidate, holds) : candidate;
  const line = fittingLine(puzzle, recipe);
  if (!line || !teaches(puzzle, line) || seen.has(likeness(puzzle, line))) return null;
  if (!isClearCut(puzzle, answers)) return null;
  if (puzzle.game === 'go' && unlessTooHard(() => hingesOnKo(puzzle, listOf(answers))) !== false) {
    return null;
  }
  const found = unlessTooHard(() => explore(puzzle, MOST_TRIES));
  if (!found || found.unrefuted || found.tries > MOST_TRIES || found.longest > recipe.length[1] + 1)
    return null;
  seen.add(likeness(puzzle, line));
  return { ...puzzle, theme: themeOf(puzzle, line) };
}

function firstPuzzleIn(
  layouts: Layout[],
  game: GameName,
  recipe: Recipe,
  seen: Set<string>,
): Puzzle | null {
  for (const layout of layouts) {
    for (const candidate of candidatesIn(layout, game, recipe)) {
      const puzzle = accepted(candidate, recipe, seen);
      if (puzzle) return puzzle;
    }
  }
  return null;
}

/** The same seed gives the same puzzles. `seen` collects their likenesses, to keep twins out. */
export function generate(
  game: GameName,
  recipe: Recipe,
  seed: number,
  seen: Set<string>,
): Puzzle[] {
  const random = new Random(seed);
  const puzzles: Puzzle[] = [];
  for (let draw = 0; draw < MOST_DRAWS && puzzles.length < recipe.count; draw++) {
    const puzzle = firstPuzzleIn(recipe.source(random), game, recipe, seen);
    if (puzzle) puzzles.push(puzzle);
  }
  return puzzles;
}
