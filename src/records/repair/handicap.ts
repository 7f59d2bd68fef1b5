import { gameInfo, setGameInfo, sizeOf } from '../info.js';
import { handicapPoints } from '../options.js';
import type { RepairLog } from '../errors.js';
import { parseCount } from '../spelling/numbers.js';
import {
  firstValue,
  hasSetup,
  isBare,
  mainLine,
  moveOf,
  setProperties,
  type RecordNode,
} from '../tree.js';

/** The main line up to and including its first move. */
function opening(root: RecordNode): RecordNode[] {
  const nodes = [];
  for (let node = root; node; node = node.children[0]) {
    nodes.push(node);
    if (moveOf(node)) break;
  }
  return nodes;
}

/** Takes out those of `emptied`, the start of a main line, that have nothing left in them. */
function dropBareNodes(root: RecordNode, emptied: readonly RecordNode[]): void {
  const isSpare = new Set(emptied.filter((node) => isBare(node) && node.children.length <= 1));
  for (let node = root; node && isSpare.size > 0; node = node.children[0]) {
    while (isSpare.delete(node.children[0]))
      node.children.splice(0, 1, ...node.children[0].children);
  }
}

/** Other programs look for the handicap stones in the root, beside `HA`. */
function moveSetupToRoot(root: RecordNode, nodes: RecordNode[], log: RepairLog): void {
  const at = nodes.findIndex(hasSetup);
  const isSharedByAll = nodes.slice(0, at).every((node) => node.children.length === 1);
  if (at <= 0 || !isSharedByAll || !nodes[at].properties.AB) return;
  const setup = Object.entries(nodes[at].properties).filter(([name]) => /^A[BWE]$/.test(name));
  setProperties(root, Object.fromEntries(setup));
  setProperties(nodes[at], { AB: undefined, AW: undefined, AE: undefined });
  dropBareNodes(root, [nodes[at]]);
  log.add('handicap-moved');
}

/** The main line's first moves, up to the `most`th black stone, while White does nothing but pass. */
function openingBlackMoves(root: RecordNode, most = Infinity): RecordNode[] {
  const nodes: RecordNode[] = [];
  for (let node = root, stones = 0; node && stones < most; node = node.children[0]) {
    const move = moveOf(node);
    if (!move) continue;
    const isStone = move.value !== '';
    if (isStone !== (move.color === 'black')) break;
    nodes.push(node);
    stones += Number(isStone);
  }
  return nodes.slice(0, nodes.findLastIndex(({ properties }) => properties.B) + 1);
}

const stonesOf = (nodes: readonly RecordNode[]): string[] =>
  nodes.flatMap(({ properties }) => properties.B ?? []);

function addStones(node: RecordNode, stones: readonly string[]): void {
  setProperties(node, { AB: [...new Set([...(node.properties.AB ?? []), ...stones])] });
}

function takeMovesAsHandicap(root: RecordNode, nodes: RecordNode[], log: RepairLog): void {
  const stones = stonesOf(nodes);
  const line = mainLine(root);
  // In the root, the stones would also stand in a variation that leaves before they are played.
  const before = line.slice(0, line.indexOf(nodes[nodes.length - 1]));
  const hasFork = before.some(({ children }) => children.length > 1);
  if (!hasFork) addStones(root, stones);
  else for (const node of nodes) addStones(node, stonesOf([node]));
  for (const node of nodes) setProperties(node, { B: undefined, W: undefined });
  setProperties(root, { PL: undefined });
  setGameInfo({ root }, { handicap: stones.length });
  dropBareNodes(root, nodes);
  if (hasFork) moveSetupToRoot(root, opening(root), log);
  log.add('handicap-from-moves', stones.length);
}

/** Puts the stones that `HA` speaks of into the root. */
export function repairHandicap(root: RecordNode, log: RepairLog): void {
  const nodes = opening(root);
  const handicap = parseCount(nodes.map((node) => firstValue(node, 'HA')).find(Boolean)) ?? 0;
  if (handicap < 2) return;
  if (nodes.some(({ properties }) => properties.AB ?? properties.AW)) {
    moveSetupToRoot(root, nodes, log);
    return;
  }
  const moves = openingBlackMoves(root, handicap);
  if (stonesOf(moves).length === handicap) return takeMovesAsHandicap(root, moves, log);
  const AB = handicapPoints(sizeOf(root), handicap);
  if (AB.length === 0 || moveOf(nodes[nodes.length - 1])?.color !== 'white') return;
  setProperties(root, { AB });
  log.add('handicap-placed', handicap);
}

function repairFoxKomi(root: RecordNode, log: RepairLog): void {
  const { komi, handicap = 0, rules } = gameInfo({ root });
  const hasStones = opening(root).some((node) => node.properties.AB);
  let meant = komi;
  if (handicap === 1) meant = 0;
  else if (komi === 0 && handicap === 0 && !hasStones) meant = rules === 'chinese' ? 7.5 : 6.5;
  if (meant === komi) return;
  setGameInfo({ root }, { komi: meant });
  log.add('komi-assumed', meant);
}

/** Reads the habits of the Fox server, and drops its mark so that no reader applies them twice. */
export function repairFox(root: RecordNode, log: RepairLog): void {
  const { AP = [] } = root.properties;
  const others = AP.filter((program) => !/foxwq/i.test(program));
  if (others.length === AP.length) return;
  setProperties(root, { AP: others });
  // White's pass may be a real one, so only `HA` can say that more stones follow it.
  const moves = openingBlackMoves(root);
  const firstPass = moves.findIndex(({ properties }) => properties.W);
  const inARow = firstPass < 0 ? moves : moves.slice(0, firstPass);
  if (inARow.length > 1) takeMovesAsHandicap(root, inARow, log);
  repairFoxKomi(root, log);
}
