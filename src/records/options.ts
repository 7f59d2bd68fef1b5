import { COLORS, type Color } from '../core/color.js';
import { OptionError } from '../core/errors.js';
import type { Setup } from '../core/options.js';
import { fixedHandicap, mostHandicapStones } from '../games/go/handicap.js';
import { sidesOf } from '../games/go/options.js';
import { GO_RULES, type GoRules } from '../games/go/rule-sets.js';
import { Grid } from '../games/grid/grid.js';
import { kindOf, type FilledOptions } from '../games/registry.js';
import { customFormat, type CustomGame } from './custom-games.js';
import { FORMAT_VERSION, gameInfo, numberOfGame, setGameInfo, type GameInfo } from './info.js';
import { formatPoint, type BoardSize } from './points.js';
import { RecordError } from './errors.js';
import { formatSize } from './spelling/numbers.js';
import { createNode, firstValue, MOVE_NAMES, setProperties, type RecordNode } from './tree.js';

// A game's options as the properties of a record's root, and back.

/** Gives a record's own error where the library refuses what the record says. */
export function checkingOptions<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    throw new RecordError('bad-options', error.option, { cause: error });
  }
}

/** The SGF points of the fixed handicap, or none where the board cannot take that many. */
export function handicapPoints([columns, rows]: BoardSize, count: number): string[] {
  if (count > mostHandicapStones(columns, rows)) return [];
  const places = fixedHandicap(columns, rows, count);
  return places.map(({ x, y }) => formatPoint({ column: x, row: rows - 1 - y }));
}

/** A point in Go's notation, which must be on the board, as an SGF point. */
export function sgfPoint(name: string, size: BoardSize): string {
  const grid = Grid.of(...size);
  const { x, y } = grid.placeOf(Number(grid.parsePoint(name)));
  return formatPoint({ column: x, row: grid.height - 1 - y });
}

/** The rules to play a Go record by. Ing's count by area, as the Chinese do. */
export function nearestGoRules(rules?: string): GoRules {
  return GO_RULES.find((name) => name === rules) ?? (rules === 'ing' ? 'chinese' : 'japanese');
}

export function playerToMove(node: RecordNode): Color | undefined {
  return COLORS.find((color) => MOVE_NAMES[color] === firstValue(node, 'PL'));
}

/** The options of a record of any game but Go. */
export function customOptions(game: CustomGame, root: RecordNode): FilledOptions {
  const info = gameInfo({ root });
  const { size } = info;
  const { AB = [], AW = [] } = root.properties;
  const options = {
    game,
    size: size[0] === size[1] ? size[0] : size,
    setup: { black: AB, white: AW, turn: playerToMove(root) },
    ...customFormat(game).read(root.properties, info),
  };
  return checkingOptions(() => kindOf(options).fillOptions(options));
}

/** The options of a Go record that starts from `setup`. */
export function goOptions(info: GameInfo, setup: Setup): FilledOptions {
  const { size, komi, handicap: stated = 0 } = info;
  const stones = setup.black.map((name) => sgfPoint(name, size));
  const most = stones.length === 0 ? 0 : Math.max(stones.length, mostHandicapStones(...size));
  const handicap = stated <= Math.max(1, most) ? stated : stones.length;
  const fixed = handicapPoints(size, handicap);
  const isFixed = fixed.length === stones.length && fixed.every((at) => stones.includes(at));
  const options = {
    game: 'go',
    size,
    rules: nearestGoRules(info.rules),
    komi,
    handicap,
    setup: isFixed ? { ...setup, black: [] } : setup,
  };
  return checkingOptions(() => kindOf(options).fillOptions(options));
}

function setupProperties(options: FilledOptions): Record<string, readonly string[]> {
  const { black, white, turn } = options.setup;
  const PL = [MOVE_NAMES[turn]];
  if (options.game !== 'go') return { AB: black, AW: white, PL };
  const size = sidesOf(options.size);
  const points = (names: readonly string[]) => names.map((name) => sgfPoint(name, size));
  const AB = black.length > 0 ? points(black) : handicapPoints(size, options.handicap);
  const isUsual = black.length + white.length === 0 && (turn === 'white') === AB.length > 0;
  return { AB, AW: points(white), PL: isUsual ? [] : PL };
}

/** The root of a record of a game with these options. */
export function rootOf(options: FilledOptions): RecordNode {
  const root = createNode({
    GM: [String(numberOfGame(options.game))],
    SZ: [formatSize(sidesOf(options.size))],
  });
  if (options.game === 'go') {
    const { komi, rules, handicap } = options;
    setGameInfo({ root }, { komi, rules, handicap: handicap || undefined });
  } else {
    const KOKYU = [String(FORMAT_VERSION)];
    setProperties(root, { KOKYU, ...customFormat(options.game).write(options) });
  }
  setProperties(root, setupProperties(options));
  return root;
}
