import { LeafEvaluation } from './leaf-evaluation.js';

const SLOTS = 1 << 16;
/** In numbers of 4 bytes. */
const STORE_LENGTH = 1 << 21;

/** Recent evaluations by 64-bit key, in a fixed amount of memory: a ring that overwrites the oldest. */
export class EvaluationCache {
  private readonly keys = new Int32Array(2 * SLOTS);
  /** Where each slot's evaluation starts, counting every lap of the ring. */
  private readonly starts = new Float64Array(SLOTS);
  private readonly store: Float32Array;
  /** Starts two laps in, so that an unused slot looks long overwritten. */
  private end = 2 * STORE_LENGTH;

  constructor(moveLimit: number) {
    // An evaluation that starts near the end runs on into this margin.
    this.store = new Float32Array(STORE_LENGTH + LeafEvaluation.longest(moveLimit));
  }

  read(low: number, high: number, into: LeafEvaluation): boolean {
    const slot = low & (SLOTS - 1);
    if (this.keys[2 * slot] !== low || this.keys[2 * slot + 1] !== high) return false;
    if (this.end - this.starts[slot] > STORE_LENGTH) return false;
    into.read(this.store, this.starts[slot] % STORE_LENGTH);
    return true;
  }

  write(low: number, high: number, evaluation: LeafEvaluation): void {
    const slot = low & (SLOTS - 1);
    this.keys[2 * slot] = low;
    this.keys[2 * slot + 1] = high;
    this.starts[slot] = this.end;
    const at = this.end % STORE_LENGTH;
    this.end += evaluation.write(this.store, at) - at;
  }

  clear(): void {
    this.end += 2 * STORE_LENGTH;
  }
}
