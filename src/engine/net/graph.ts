/**
 * A network is a list of layers that read and write named values, and knows no game. A value is a
 * map (channels at each point of the board) or a vector (channels only). Two are given: `planes`,
 * a map of zeros and ones, and `facts`, a vector. A name may be written again.
 */
export interface Graph {
  /** How many channels `planes` has: at most 32. */
  readonly planes: number;
  readonly facts: number;
  readonly layers: readonly Layer[];
}

export type Layer = Convolution | Activation | Pooling | ZoneSum;

interface Step {
  readonly input: string;
  readonly output: string;
}

/** With size 1 it also applies to a vector, as a matrix. */
export interface Convolution extends Step {
  readonly kind: 'convolve';
  readonly size: number;
  readonly inChannels: number;
  readonly outChannels: number;
  /** Ordered by row, column, input channel, output channel. */
  readonly weights: Float32Array;
  /** A value to add to the result. A vector is added at every point. */
  readonly add?: string;
  /** Most of the input is zeros, which are faster to skip, though with coarser rounding. */
  readonly isSparse?: boolean;
}

export type Curve = 'identity' | 'relu' | 'mish' | 'tanh';

/** `curve(input × scale + bias)`, channel by channel. */
export interface Activation extends Step {
  readonly kind: 'activate';
  readonly curve: Curve;
  readonly scale: Float32Array;
  readonly bias: Float32Array;
}

/**
 * Turns a map into a vector of three parts: the means, the means times a linear function of the
 * board's side, and either the maxima or the means times a quadratic function of the side.
 */
interface Pooling extends Step {
  readonly kind: 'pool';
  readonly third: 'maximum' | 'quadratic';
}

/** Gives each point of a map the tanh of the sum over its zone. The caller says what the zones are. */
interface ZoneSum extends Step {
  readonly kind: 'sumZones';
}
