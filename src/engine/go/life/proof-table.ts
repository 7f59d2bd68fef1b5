/** An entry is a key's two halves and two numbers. Four entries share a bucket, a line of cache. */
const ENTRY = 4;
const BUCKET = 4 * ENTRY;
/** These bits of the low half choose the bucket, so the entry uses them to say what it cost. */
const COST_BITS = 63;
/** 64 MB, of which only the pages that are written to take memory. */
const MOST_ENTRIES = 1 << 22;

/** What a search knows of the positions that it has seen. When full, it forgets the cheapest. */
export class ProofTable {
  private readonly keys: Int32Array;
  private readonly numbers: Float32Array;
  private readonly bucketMask: number;
  private salts = 0;

  constructor(entries: number) {
    const buckets = 2 ** Math.ceil(Math.log2(Math.min(entries, MOST_ENTRIES) / 4));
    this.bucketMask = Math.max(COST_BITS, buckets - 1);
    this.keys = new Int32Array(BUCKET * (this.bucketMask + 1));
    this.numbers = new Float32Array(this.keys.buffer);
  }

  /** A number to mix into keys, different for each caller. */
  newSalt(): number {
    return Math.imul(++this.salts, 0x85ebca6b);
  }

  /** The entry of a key, or −1. */
  find(low: number, high: number): number {
    const { keys } = this;
    const first = BUCKET * (low & this.bucketMask);
    for (let entry = first; entry < first + BUCKET; entry += ENTRY) {
      if (keys[entry + 1] === high && ((keys[entry] ^ low) & ~COST_BITS) === 0) return entry;
    }
    return -1;
  }

  toWin(entry: number): number {
    return this.numbers[entry + 2];
  }

  toLose(entry: number): number {
    return this.numbers[entry + 3];
  }

  store(low: number, high: number, toWin: number, toLose: number, work: number): void {
    const { keys } = this;
    let cost = 32 - Math.clz32(work + 1);
    let entry = this.find(low, high);
    if (entry >= 0) {
      cost = Math.max(cost, keys[entry] & COST_BITS);
    } else {
      const first = (entry = BUCKET * (low & this.bucketMask));
      for (let other = first + ENTRY; other < first + BUCKET; other += ENTRY) {
        if ((keys[other] & COST_BITS) < (keys[entry] & COST_BITS)) entry = other;
      }
    }
    keys[entry] = (low & ~COST_BITS) | cost;
    keys[entry + 1] = high;
    this.numbers[entry + 2] = toWin;
    this.numbers[entry + 3] = toLose;
  }
}
