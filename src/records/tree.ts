import type { Color } from '../core/color.js';
import type { Repair } from './errors.js';

/**
 * SGF properties by name, with their values unescaped: `{ B: ['pd'], C: ['Good.'] }`. Nodes may
 * share one such object, so never change it: give the node a new one.
 */
export type Properties = { readonly [name: string]: readonly string[] | undefined };

export interface RecordNode {
  properties: Properties;
  /** The first continues the main line; the others are variations. */
  children: RecordNode[];
}

/** One game. Its tree holds all there is to know, the players and the board size included. */
export interface GameRecord {
  root: RecordNode;
  /** An English sentence for each thing that was repaired, guessed or dropped in reading. */
  warnings: string[];
  /** The same list as codes, for programs and translations. */
  repairs: Repair[];
}

/** All that is needed of a record to read or write its game. */
export type GameTree = Pick<GameRecord, 'root'>;

/** The nodes from the root down to some node, both included. */
export type Path = readonly RecordNode[];

export interface RecordedMove {
  readonly color: Color;
  /** An SGF point in Go, the game's own notation otherwise. Empty for a pass. */
  readonly value: string;
}

export const MOVE_NAMES = { black: 'B', white: 'W' } as const;

export const NO_PROPERTIES: Properties = Object.freeze({});

export function createNode(properties: Properties): RecordNode {
  return { properties, children: [] };
}

/** Lists up to this long are copied to grow, since `push` would reserve room for 16 more. */
const SHORT_LIST = 8;

/** `list` with `item` at its end: the same array or a new one. */
export function appended<T>(list: T[], item: T): T[] {
  if (list.length === 0) return [item];
  if (list.length < SHORT_LIST) return list.concat([item]);
  list.push(item);
  return list;
}

/** Adds a node after `parent`'s other children, and returns it. */
export function addChild(parent: RecordNode, properties: Properties): RecordNode {
  const child = createNode(properties);
  parent.children = appended(parent.children, child);
  return child;
}

/** Sets some of a node's properties. `undefined` or an empty list removes one. */
export function setProperties(node: RecordNode, changes: Properties): void {
  const kept: Record<string, readonly string[]> = {};
  for (const source of [node.properties, changes]) {
    for (const name in source) {
      const values = name in changes ? changes[name] : source[name];
      if (values?.length) kept[name] = values;
    }
  }
  node.properties = kept;
}

/** Adds a line to `GC`, the note on the game: the place for words that no other property can hold. */
export function addGameNote(node: RecordNode, line: string): void {
  const { GC = [] } = node.properties;
  setProperties(node, { GC: [[...GC, line].filter(Boolean).join('\n')] });
}

export function firstValue(node: RecordNode, name: string): string | undefined {
  return node.properties[name]?.[0];
}

export function isBare(node: RecordNode): boolean {
  return Object.keys(node.properties).length === 0;
}

export function moveOf({ properties: { B, W } }: RecordNode): RecordedMove | undefined {
  if (B) return { color: 'black', value: B[0] };
  return W && { color: 'white', value: W[0] };
}

export function hasSetup({ properties: { AB, AW, AE } }: RecordNode): boolean {
  return (AB ?? AW ?? AE) !== undefined;
}

/**
 * In SGF the first child goes on with the game. So where moves were only tried after the last one,
 * a node with no move takes that place, and the game stays as it was played in every program.
 */
export const createEndMark = (): RecordNode => createNode({ GAMEEND: ['1'] });

/** Another program may have added moves to it, and then it is a node like any other. */
export function isEndMark(node: RecordNode | undefined): boolean {
  return node?.properties.GAMEEND !== undefined && node.children.length === 0;
}

/** `start` and all that follows it by the first branch at every fork, up to any end mark. */
export function mainLine(start: RecordNode): RecordNode[] {
  const line = [];
  for (let node = start; node; node = node.children[0]) line.push(node);
  if (line.length > 1 && isEndMark(line.at(-1))) line.pop();
  return line;
}

/** The main line as far as its `count`th move. For 0, all that comes before the first. */
export function pathToMove(root: RecordNode, count: number): Path {
  const line = mainLine(root);
  let seen = 0;
  const end = line.findIndex((node) => moveOf(node) && ++seen > count);
  if (end < 0) return line;
  // A move may share its node with the setup that comes before it.
  const { AB, AW, AE, PL } = line[end].properties;
  if (end > 0 && !hasSetup(line[end])) return line.slice(0, end);
  const before = { properties: end === 0 ? line[0].properties : {}, children: [line[end]] };
  setProperties(before, { AB, AW, AE, PL, B: undefined, W: undefined });
  return [...line.slice(0, end), before];
}

/** Calls `visit` on every node, parents first. It may change the children of the node it is given. */
export function forEachNode(root: RecordNode, visit: (node: RecordNode) => void): void {
  const waiting = [root];
  for (let node = waiting.pop(); node; node = node.children[0] ?? waiting.pop()) {
    visit(node);
    for (let index = node.children.length - 1; index > 0; index--) {
      waiting.push(node.children[index]);
    }
  }
}

/** A copy whose nodes can be changed freely. Unlike `structuredClone`, it takes any depth. */
export function copyTree(root: RecordNode): RecordNode {
  const copy = { ...root };
  forEachNode(copy, (node) => {
    node.children = node.children.map((child) => ({ ...child }));
  });
  return copy;
}
