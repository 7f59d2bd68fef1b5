import { RecordError } from './errors.js';

export const MAX_MEGABYTES = 100;
export const MAX_BYTES = MAX_MEGABYTES * 1_000_000;
export const MAX_GAMES = 250_000;
const MAX_NODES = 1_000_000;

/** Refuses a game with too many nodes after its root. */
export function checkNodeCount(count: number): void {
  if (count > MAX_NODES) throw new RecordError('too-many-nodes', MAX_NODES);
}

/** A node, a property or a value takes up to some 100 bytes, so this many fit well in 1 GB. */
const ITEMS_IN_ANY_FILE = 6_000_000;
/** A larger file may hold more: enough for nothing but moves, at six characters each. */
const CHARACTERS_PER_ITEM = 5;
/**
 * A JavaScript engine describes each new sequence of property names, at many times the cost of the
 * property. It reuses the description, but only while names and sequences are not too many.
 */
const ITEMS_FOR_A_NEW_SEQUENCE = 12;
const REUSED_NAMES = 1000;
const REUSED_SEQUENCES = 100_000;

/** Counts what a file's trees hold, and refuses the file before they can fill the memory. */
export class MemoryBudget {
  private readonly limit: number;
  private spent = 0;
  private readonly names = new Set<string>();
  /** Each sequence's number, by its last name and the number of the sequence before that. */
  private readonly sequences = new Map<string, number>();

  constructor(characters: number) {
    this.limit = Math.max(ITEMS_IN_ANY_FILE, Math.floor(characters / CHARACTERS_PER_ITEM));
  }

  spend(items = 1): void {
    this.spent += items;
    if (this.spent > this.limit) throw new RecordError('too-many-values', this.limit);
  }

  /** Pays for a property, and numbers the node's names so far. A node starts from 0. */
  spendOnProperty(sequence: number, name: string): number {
    const { names, sequences } = this;
    const known = sequences.get(name + sequence);
    this.spend(known ? 1 : ITEMS_FOR_A_NEW_SEQUENCE);
    if (known) return known;
    if (names.size < REUSED_NAMES) names.add(name);
    if (sequence < 0 || !names.has(name) || sequences.size === REUSED_SEQUENCES) return -1;
    sequences.set(name + sequence, sequences.size + 1);
    return sequences.size;
  }
}

/** All of a stream, or `undefined` as soon as it has given more than `most` bytes. */
export async function readUpTo(
  stream: ReadableStream,
  most: number,
): Promise<Uint8Array | undefined> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size > most) return void (await reader.cancel());
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
