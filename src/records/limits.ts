import { RecordError } from './problems.js';

export const MAX_MEGABYTES = 100;
export const MAX_BYTES = MAX_MEGABYTES * 1_000_000;
export const MAX_GAMES = 250_000;
const MAX_NODES = 1_000_000;

/** A node, a property or a value takes up to some 100 bytes, so this many fit in a 1 GB heap. */
const ITEMS_IN_ANY_FILE = 8_000_000;
/** A larger file may hold more: enough for nothing but moves, at six characters each. */
const CHARACTERS_PER_ITEM = 5;

export function maxItems(characters: number): number {
  return Math.max(ITEMS_IN_ANY_FILE, Math.floor(characters / CHARACTERS_PER_ITEM));
}

/** Refuses a game with too many nodes after its root. */
export function checkNodeCount(count: number): void {
  if (count > MAX_NODES) throw new RecordError('too-many-nodes', MAX_NODES);
}
