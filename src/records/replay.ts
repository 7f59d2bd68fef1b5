import { otherColor, sideOf, type Color } from '../core/color.js';
import type { Position } from '../core/position.js';
import { GoPosition } from '../games/go/position.js';
import { Grid } from '../games/grid/grid.js';
import { defaultOptions, kindOf } from '../games/registry.js';
import { forceMove } from '../games/transcript.js';
import { applyGoNodes, emptyGoPosition, goMove } from './go-board.js';
import { gameInfo, gameOf, sizeOf } from './info.js';
import { checkingOptions, customOptions, playerToMove } from './options.js';
import { mainLine, moveOf, type GameTree, type Path, type RecordNode } from './tree.js';

/** A move in the game's own notation: `Q16`, `C3-E4`, `pass`. */
export interface NamedMove {
  readonly color: Color;
  readonly move: string;
}

/** Gives the function that names the move of any of this record's nodes. */
export function moveNamer({ root }: GameTree): (node: RecordNode) => NamedMove | undefined {
  const grid = gameOf(root) === 'go' ? Grid.of(...sizeOf(root)) : undefined;
  return (node) => {
    const recorded = moveOf(node);
    if (!recorded) return undefined;
    const { color, value } = recorded;
    if (!value || !grid) return { color, move: value || 'pass' };
    const point = goMove(grid, value);
    return point === undefined ? undefined : { color, move: grid.names[point] };
  };
}

export function movesAlong(record: GameTree, path: Path = mainLine(record.root)): NamedMove[] {
  return path.map(moveNamer(record)).filter((move) => move !== undefined);
}

/** The position before the root is applied. Only Go has setup beyond its options. */
export function startPosition({ root }: GameTree): Position {
  const game = gameOf(root);
  if (game === 'go') return emptyGoPosition(gameInfo({ root }));
  const options = customOptions(game, root);
  return checkingOptions(() => kindOf(options).start(options));
}

/**
 * Carries out a node's setup and move, and leaves the turn to the other colour. False, with nothing
 * changed, for a block or ball that cannot lie where the node puts it.
 */
export function applyNode(position: Position, node: RecordNode): boolean {
  if (position instanceof GoPosition) {
    applyGoNodes(position, [node]);
    return true;
  }
  const recorded = moveOf(node);
  return !recorded || forceMove(position, recorded.color, recorded.value || 'pass') === null;
}

function firstToMove(record: GameTree, path: Path): Color {
  const { game, handicap = 0 } = gameInfo(record);
  const hasHandicap = handicap >= 2 && path.some((node) => node.properties.AB);
  return hasHandicap ? 'white' : defaultOptions(game).setup.turn;
}

/** Whose turn it is at the end of `path`: as `PL` says, else as the next recorded move shows. */
export function turnAt(record: GameTree, path: Path = mainLine(record.root)): Color {
  const lastMoved = path.findLastIndex(moveOf);
  const stated = path
    .slice(lastMoved + 1)
    .map(playerToMove)
    .findLast(Boolean);
  if (stated) return stated;
  for (let node = path[path.length - 1].children[0]; node; node = node.children[0]) {
    const next = moveOf(node);
    if (next) return next.color;
  }
  const last = lastMoved < 0 ? undefined : moveOf(path[lastMoved]);
  return last ? otherColor(last.color) : firstToMove(record, path);
}

/** The position at the end of `path`, by default of the main line. A recorded move is always played. */
export function positionAt(record: GameTree, path: Path = mainLine(record.root)): Position {
  const position = startPosition(record);
  if (position instanceof GoPosition) applyGoNodes(position, path);
  else for (const node of path) applyNode(position, node);
  position.turn = sideOf(turnAt(record, path));
  return position;
}
