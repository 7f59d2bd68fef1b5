import type { Position } from '../../core/position.js';
import type { Random } from '../../core/random.js';

/** Takes the features of a position or a move, each by its index and how much of it there is. */
export interface FeatureSink {
  add(feature: number, amount: number): void;
}

/** Tables of features, each with its length. */
export type Layout<Name extends string = string> = Readonly<Record<Name, number>>;

/** The index at which each table starts. */
export function offsetsOf<Name extends string>(layout: Layout<Name>): Layout<Name> {
  let end = 0;
  const starts = Object.entries<number>(layout).map(([name, length]) => [
    name,
    (end += length) - length,
  ]);
  return Object.fromEntries(starts);
}

/** Describes a game's positions and moves in numbers, as the side to move sees them. */
export interface Features<P extends Position = Position> {
  readonly positionLayout: Layout;
  readonly moveLayout: Layout;
  /** Whether a position is always described the same way. */
  readonly isSteady: boolean;
  /** The points that one unit of the weighted `lead` stands for. */
  readonly leadUnit: number;
  /** `choices` is the number of legal moves. */
  describePosition(position: P, choices: number, sink: FeatureSink, random: Random): void;
  /** For the position that was last described. */
  describeMove(position: P, move: number, sink: FeatureSink): void;
}

/** A number for each feature, by table. `training/features` fits them by self-play. */
export type Weights = Record<'value' | 'lead' | 'policy', Readonly<Record<string, number[]>>>;

export function flatten(layout: Layout, tables: Weights['value']): Float64Array {
  const rows = Object.entries(layout).map(([name, length]) =>
    Array.from({ length }, (_, index) => tables[name]?.[index] ?? 0),
  );
  return Float64Array.from(rows.flat());
}
