import { best } from '../../src/puzzles/proof/opponent.js';
import { gameOf, type Puzzle } from '../../src/puzzles/puzzle.js';
import type { Piece } from '../../src/core/scene.js';
import type { PlacedGroup } from '../../src/games/kind.js';
import { PositionView } from '../../src/games/position-view.js';
import type { GameName } from '../../src/games/registry.js';
import type { Recipe } from './recipes.js';
import type { Layout } from './sources.js';

/** The largest lead, in points, with which an endgame is worth a search. */
const CLOSE_GAME = 5;

/** The ball that can be seen best; in a flat game, the first piece. */
function topOf({ pieces }: PlacedGroup): Piece {
  return best(pieces, ({ z }) => z) ?? pieces[0];
}

function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((first, at) => items.slice(at + 1).map((second): [T, T] => [first, second]));
}

function marksFor(puzzle: Puzzle): Piece[][] {
  const game = gameOf(puzzle);
  const { groups, scene } = PositionView.of(game.position);
  const breathing = groups.filter(({ liberties }) => liberties.length > 0);
  const own = breathing.filter(({ color }) => color === game.turn);
  const enemy = breathing.filter(({ color }) => color !== game.turn);
  const short = ({ liberties }: PlacedGroup): boolean =>
    liberties.length <= (puzzle.game === 'blockgo' ? 4 : 3);
  // A Go stone on the edge is lost by itself, and takes no skill to catch.
  const isOffEdge = ({ pieces }: PlacedGroup): boolean =>
    puzzle.game !== 'go' ||
    pieces.some(({ x, y }) => x % (puzzle.size - 1) !== 0 && y % (puzzle.size - 1) !== 0);
  const uncovered = ({ x, y, z }: Piece): boolean =>
    !scene.pieces.some((over) => over.z > z && Math.abs(over.x - x) + Math.abs(over.y - y) <= 2);
  switch (puzzle.goal) {
    case 'capture':
      return enemy
        .filter(short)
        .filter(isOffEdge)
        .map((group) => [topOf(group)]);
    case 'escape':
      return own.filter(short).map((group) => [topOf(group)]);
    case 'kill':
    case 'live':
      throw new Error('life-puzzles.ts makes these.');
    case 'connect':
      return pairsOf(own.filter(({ pieces }) => pieces.length > 1).map(topOf));
    case 'cut':
      return enemy.flatMap(({ pieces }) => pairsOf(pieces.filter(uncovered)));
    case 'win':
      return Math.abs(game.position.lead()) <= CLOSE_GAME ? [[]] : [];
  }
}

/** Every way to put the recipe's question about a position. None is proved yet. */
export function candidatesIn(layout: Layout, game: GameName, recipe: Recipe): Puzzle[] {
  const { goal, moves } = recipe;
  const bare: Puzzle = { id: '', game, theme: goal, level: 0, goal, moves, ...layout, marked: '' };
  return marksFor(bare).map((pieces) => ({
    ...bare,
    marked: pieces.map(({ name }) => name).join(' '),
  }));
}
