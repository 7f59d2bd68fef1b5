/** A small seeded generator (sfc32), so that anything left to chance can be replayed. */
export class Random {
  private a = 0x9e3779b9 | 0;
  private b: number;
  private c: number;
  private counter = 1;

  constructor(seed: number) {
    this.b = seed | 0;
    this.c = (seed / 2 ** 32) | 0;
    // Neighbouring seeds start alike; a few rounds part them.
    for (let round = 0; round < 15; round++) this.int32();
  }

  int32(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.int32() >>> 0) / 2 ** 32;
  }

  /** Gumbel noise: add it to each logit and take the largest, to draw from their softmax. */
  gumbel(): number {
    return -Math.log(-Math.log(this.fraction() || 0.5));
  }

  /** One of `items`, with odds whose logarithm is its `logit`. */
  draw<T>(items: readonly T[], logit: (item: T) => number): T {
    const draws = items.map((item) => logit(item) + this.gumbel());
    return items[draws.indexOf(Math.max(...draws))];
  }

  /** A whole number from 0 to `limit` − 1. */
  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }
}
