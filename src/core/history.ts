import { BLACK, type Side } from './color.js';
import { Random } from './random.js';

const BUCKETS = 512;
/** An entry is a hash's low half, its high half, and the entry before it in its bucket. */
const ENTRY = 3;

/** Random halves for Zobrist hashes: `2 * index` and the one after it belong together. */
export function hashKeys(count: number): Int32Array {
  const random = new Random(count);
  return Int32Array.from({ length: 2 * count }, () => random.int32());
}

/** The low half of a hash that also tells who is to move. */
export function withTurn(hashLow: number, turn: Side): number {
  return turn === BLACK ? hashLow : hashLow ^ 0x5bd1e995;
}

/** The hashes of a game's earlier boards, for the rules against repetition. */
export class History {
  private readonly newest = new Int32Array(BUCKETS);
  // Offset 0 stands for "none", so the first entry is left unused.
  private entries = new Int32Array(64 * ENTRY);
  private end = ENTRY;
  /** A history whose entries before `lenderEnd` count as our own. */
  private lender: History | null = null;
  private lenderEnd = 0;

  add(low: number, high: number): void {
    const at = this.end;
    if (at === this.entries.length) {
      const larger = new Int32Array(4 * at);
      larger.set(this.entries);
      this.entries = larger;
    }
    const bucket = high & (BUCKETS - 1);
    this.entries[at] = low;
    this.entries[at + 1] = high;
    this.entries[at + 2] = this.newest[bucket];
    this.newest[bucket] = at;
    this.end += ENTRY;
  }

  has(low: number, high: number): boolean {
    if (this.holds(low, high, this.end)) return true;
    return this.lender !== null && this.lender.holds(low, high, this.lenderEnd);
  }

  /** Becomes equal to `source` in a time that does not grow with the game's length. */
  borrow(source: History): void {
    if (source.lender === this) {
      this.dropFrom(source.lenderEnd);
    } else {
      this.dropFrom(ENTRY);
      this.lender = source.lender ?? source;
      this.lenderEnd = source.lender ? source.lenderEnd : source.end;
    }
    if (source.lender) this.append(source, source.end);
  }

  /** Copies what was borrowed, so that the lender may change. */
  detach(): void {
    if (this.lender) this.append(this.lender, this.lenderEnd);
    this.lender = null;
  }

  private holds(low: number, high: number, end: number): boolean {
    const { entries } = this;
    for (let at = this.newest[high & (BUCKETS - 1)]; at !== 0; at = entries[at + 2]) {
      if (entries[at] === low && entries[at + 1] === high && at < end) return true;
    }
    return false;
  }

  private append({ entries }: History, end: number): void {
    for (let at = ENTRY; at < end; at += ENTRY) this.add(entries[at], entries[at + 1]);
  }

  private dropFrom(end: number): void {
    while (this.end > end) {
      this.end -= ENTRY;
      this.newest[this.entries[this.end + 1] & (BUCKETS - 1)] = this.entries[this.end + 2];
    }
  }
}
