import { EMPTY, otherSide } from '../../core/color.js';
import { PASS } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import type { GoPosition } from '../../games/go/position.js';
import type { Game } from '../../games/registry.js';
import { best } from '../../puzzles/proof/opponent.js';

function appeal(position: GoPosition, point: number): number {
  const { board, grid, turn } = position;
  const beside = Array.from(grid.steps, (step) => point + step);
  const inAtari = (side: number): boolean =>
    beside.some((at) => board.cells[at] === side && board.libertyCount(at) === 1);
  if (inAtari(otherSide(turn))) return 4;
  const after = position.clone();
  after.playAssumingLegal(point);
  if (after.board.libertyCount(point) === 1) return 0;
  if (inAtari(turn)) return 3;
  return beside.some((at) => board.heads[at] !== EMPTY) ? 2 : 1;
}

/**
 * The opponent of the first-capture game. It captures and runs from atari, but never looks ahead,
 * so a chase to the edge or a double atari beats it.
 */
export function gentleReply(game: Game, random: Random): string {
  const position = game.position as GoPosition;
  const legal = [...position.grid.points].filter((point) => position.whyIllegal(point) === null);
  const point = best(legal, (each) => appeal(position, each) + random.fraction());
  return position.formatMove(point ?? PASS);
}
