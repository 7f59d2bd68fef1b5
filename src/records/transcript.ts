import { colorOf, EMPTY, type Color } from '../core/color.js';
import { OptionError } from '../core/errors.js';
import { Grid } from '../games/grid/grid.js';
import { kindOf, type FilledOptions } from '../games/registry.js';
import type { Step, Transcript } from '../games/transcript.js';
import type { CustomGame } from './custom-games.js';
import { setupOf } from './go-board.js';
import { gameInfo, gameOf, type GameInfo } from './info.js';
import { checkNodeCount } from './limits.js';
import { customOptions, goOptions } from './options.js';
import { applyNode, movesAlong, moveNamer, startPosition, turnAt } from './replay.js';
import { hasSetup, mainLine, moveOf, type GameTree, type Path } from './tree.js';

type Line = Pick<Transcript, 'options' | 'steps'>;
type Put = Extract<Step, { put: string }>;

function goSteps(record: GameTree, path: Path, grid: Grid): Step[] {
  const nameMove = moveNamer(record);
  const steps: Step[] = [];
  for (const node of path) {
    for (const [point, content] of hasSetup(node) ? setupOf(grid, node) : []) {
      steps.push({ color: content === EMPTY ? null : colorOf(content), put: grid.names[point] });
    }
    const move = nameMove(node);
    if (move) steps.push(move);
    checkNodeCount(steps.length);
  }
  return steps;
}

function canStart(options: FilledOptions): boolean {
  try {
    kindOf(options).start(options);
    return true;
  } catch (error) {
    if (error instanceof OptionError) return false;
    throw error;
  }
}

/** The opening setup becomes an option, unless it has a group without a liberty. */
function goLine(record: GameTree, path: Path, info: GameInfo, turn: Color): Line {
  const bare = goOptions(info, { black: [], white: [], turn });
  const steps = goSteps(record, path, Grid.of(...info.size));
  const firstMove = steps.findIndex((step) => 'move' in step);
  const opening = steps.slice(0, firstMove < 0 ? undefined : firstMove) as Put[];
  const stones = [...new Map(opening.map(({ put, color }) => [put, color]))];
  const of = (wanted: Color) => stones.filter(([, color]) => color === wanted).map(([at]) => at);
  const options = goOptions(info, { black: of('black'), white: of('white'), turn });
  return canStart(options)
    ? { options, steps: steps.slice(opening.length) }
    : { options: bare, steps };
}

function customLine(game: CustomGame, record: GameTree, path: Path): Line {
  const position = startPosition(record);
  const placed = path.filter((node) => applyNode(position, node));
  return { options: customOptions(game, record.root), steps: movesAlong(record, placed) };
}

/**
 * The line of play along `path`, as the engine takes it. Throws a `RecordError` for a board that
 * can be shown but not played on, such as 30×30.
 */
export function transcriptAt(record: GameTree, path: Path = mainLine(record.root)): Transcript {
  const turn = turnAt(record, path);
  const game = gameOf(record.root);
  if (game !== 'go') return { ...customLine(game, record, path), turn };
  const opener = path.map(moveOf).find(Boolean)?.color ?? turn;
  return { ...goLine(record, path, gameInfo(record), opener), turn };
}
