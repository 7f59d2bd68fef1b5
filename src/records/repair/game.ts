import { sidesOf } from '../../games/go/options.js';
import { defaultOptions } from '../../games/registry.js';
import { FORMAT_VERSION, gameOf, gameOfNumber, numberOfGame, sizeOf } from '../info.js';
import { LARGEST_SIDE } from '../points.js';
import { RecordError, type RepairLog } from '../errors.js';
import { applyNode, startPosition } from '../replay.js';
import { formatSize, parseCount, parseSize } from '../spelling/numbers.js';
import { firstValue, mainLine, MOVE_NAMES, moveOf, setProperties } from '../tree.js';
import type { RecordNode } from '../tree.js';
import { repairFox, repairHandicap } from './handicap.js';
import { repairNodes } from './nodes.js';
import { COMMON_REPAIRERS, GO_REPAIRERS, respelled, single, type RepairContext } from './values.js';

/** The first value of a root property that can be read. The others get a warning. */
function readRoot<T>(
  root: RecordNode,
  name: string,
  parse: (value: string) => T | undefined,
  log: RepairLog,
): T | undefined {
  for (const value of root.properties[name] ?? []) {
    const read = parse(value);
    if (read !== undefined) return read;
    log.add('bad-value', `${name}[${value}]`);
  }
  return undefined;
}

/** Settles which game it is and on what board. `FF` and `CA` describe the file, so they go. */
function repairRoot(root: RecordNode, log: RepairLog): void {
  const number = readRoot(root, 'GM', parseCount, log) ?? numberOfGame('go');
  const game = gameOfNumber(number);
  if (!game) throw new RecordError('other-game', `GM[${number}]`);
  const version = readRoot(root, 'KOKYU', parseCount, log);
  if (version && version > FORMAT_VERSION)
    throw new RecordError('newer-version', `KOKYU[${version}]`);
  const size = readRoot(root, 'SZ', parseSize, log) ?? sidesOf(defaultOptions(game).size);
  if (size.some((side) => side < 1 || side > LARGEST_SIDE)) {
    throw new RecordError('impossible-board', size.join('×'));
  }
  const KOKYU = version ? [String(version)] : [];
  setProperties(root, { GM: [String(number)], SZ: [formatSize(size)], KOKYU, FF: [], CA: [] });
}

/** Moves are in the game's notation, and some cannot be carried out at all. */
function repairCustomGame(root: RecordNode, context: RepairContext): void {
  repairNodes(root, new Map(COMMON_REPAIRERS), context);
  const position = startPosition({ root });
  const notation = single(
    respelled((value) => {
      const move = position.parseMove(value || 'pass');
      return typeof move === 'number' ? position.formatMove(move).replace('pass', '') : undefined;
    }),
  );
  repairNodes(root, new Map(['B', 'W'].map((name) => [name, notation])), context);
  for (const node of mainLine(root)) {
    const move = moveOf(node);
    if (!move || applyNode(position, node)) continue;
    context.log.add('unplayable-move', `${MOVE_NAMES[move.color]}[${move.value}]`);
    setProperties(node, { [MOVE_NAMES[move.color]]: undefined });
  }
}

/**
 * Makes a tree say plainly what its writer meant, so that no other code need know how files
 * deviate. Throws a `RecordError` for a game that we do not play, or an impossible board.
 */
export function repairGame(root: RecordNode, log: RepairLog): void {
  repairRoot(root, log);
  const isOurs = firstValue(root, 'KOKYU') !== undefined;
  const context = { log, isGo: gameOf(root) === 'go', size: sizeOf(root), isOurs, notes: [] };
  if (!context.isGo) {
    repairCustomGame(root, context);
    return;
  }
  repairNodes(root, GO_REPAIRERS, context);
  repairFox(root, log);
  repairHandicap(root, log);
}
