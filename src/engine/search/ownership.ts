import { NO_MOVE } from '../../core/position.js';

/** Ownership maps added up, with their squares. Plain data, so it can cross from a worker. */
export interface OwnershipSum {
  readonly sums: Float64Array;
  readonly squares: Float64Array;
  samples: number;
}

function emptySum(length: number): OwnershipSum {
  return { sums: new Float64Array(length), squares: new Float64Array(length), samples: 0 };
}

function addSum(total: OwnershipSum, { sums, squares, samples }: OwnershipSum): void {
  for (let point = 0; point < sums.length; point++) {
    total.sums[point] += sums[point];
    total.squares[point] += squares[point];
  }
  total.samples += samples;
}

export function meanOf({ sums, samples }: OwnershipSum): Float32Array {
  return Float32Array.from(sums, (sum) => Math.max(-1, Math.min(1, sum / Math.max(1, samples))));
}

export function deviationOf({ sums, squares, samples }: OwnershipSum): Float32Array {
  const count = Math.max(1, samples);
  return Float32Array.from(squares, (square, point) =>
    Math.sqrt(Math.max(0, square / count - (sums[point] / count) ** 2)),
  );
}

/** The ownership of the positions evaluated in one search. */
export class OwnershipTally {
  /** By the first move that led to the positions; all under `NO_MOVE` unless `isByMove`. */
  readonly parts = new Map<number, OwnershipSum>();

  constructor(
    private readonly length: number,
    readonly isByMove = false,
  ) {}

  get samples(): number {
    return [...this.parts.values()].reduce((sum, { samples }) => sum + samples, 0);
  }

  add(ownership: Float32Array, firstMove: number): void {
    const part = this.partFor(this.isByMove ? firstMove : NO_MOVE);
    const { sums, squares } = part;
    for (let point = 0; point < sums.length; point++) {
      sums[point] += ownership[point];
      squares[point] += ownership[point] * ownership[point];
    }
    part.samples++;
  }

  /** Takes in what another worker has added up. */
  merge(parts: ReadonlyMap<number, OwnershipSum>): void {
    for (const [move, part] of parts) addSum(this.partFor(move), part);
  }

  total(): OwnershipSum {
    const total = emptySum(this.length);
    for (const part of this.parts.values()) addSum(total, part);
    return total;
  }

  private partFor(move: number): OwnershipSum {
    const part = this.parts.get(move) ?? emptySum(this.length);
    this.parts.set(move, part);
    return part;
  }
}
