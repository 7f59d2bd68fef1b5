import type { Convolution, Curve, Graph } from './graph.js';
import { KernelInstance } from './kernels.js';
import {
  bestTile,
  packActivation,
  packForPlanes,
  packForSparse,
  packForTiles,
  packMatrix,
  paddedChannels,
  suitsSparse,
} from './pack.js';
import { shapeLayers, type Shape, type ShapedLayer } from './shapes.js';

const LONGEST_SIDE = 25;
const MOST_POINTS = LONGEST_SIDE ** 2;
/** What `convolveTiles` needs for the largest board, with either size of tile. */
const SCRATCH_POINTS = Math.ceil(LONGEST_SIDE / 3) ** 2 * 25 + 2;
const CURVES: Record<Curve, number> = { identity: 0, relu: 1, mish: 2, tanh: 3 };

type Step = () => void;

const pointBytes = (shape: Shape) => 4 * paddedChannels(shape.channels);

/** Runs a graph on boards of any size, one position at a time. */
export class Network {
  /** Fill these before `run`: a bit for each plane at each point, row by row, and the facts. */
  readonly planes = new Int32Array(MOST_POINTS);
  readonly facts: Float32Array;
  /** If the graph sums zones, also each point's zone, numbered from 0, and how many there are. */
  readonly zones = new Int32Array(MOST_POINTS);
  zoneCount = 1;
  readonly sumsZones: boolean;
  readonly planeCount: number;

  private readonly layers: ShapedLayer[];
  private readonly addresses: Record<string, number> = Object.create(null);
  private readonly shapes: Record<string, Shape> = Object.create(null);
  private readonly scratch: number[];
  private readonly zeros: number;
  private readonly zonesAddress: number;
  private readonly packed = new Map<string, number>();
  private readonly plans = new Map<number, Step[]>();
  private floats = new Float32Array(0);
  private integers = new Int32Array(0);
  private points = 0;

  private constructor(
    graph: Graph,
    private readonly instance: KernelInstance,
  ) {
    this.layers = shapeLayers(graph);
    this.planeCount = graph.planes;
    this.sumsZones = graph.layers.some(({ kind }) => kind === 'sumZones');
    this.facts = new Float32Array(graph.facts);
    const widest = this.layers.reduce((most, { output }) => Math.max(most, pointBytes(output)), 0);
    this.addresses.planes = instance.allocate(this.planes.byteLength);
    this.addresses.facts = instance.allocate(4 * paddedChannels(graph.facts));
    for (const { layer, output } of this.layers) {
      this.addresses[layer.output] ??= instance.allocate(MOST_POINTS * widest);
      this.shapes[layer.output] = output;
    }
    this.scratch = [0, 1, 2].map(() => instance.allocate(SCRATCH_POINTS * widest));
    this.zeros = instance.allocate(widest);
    this.zonesAddress = instance.allocate(this.zones.byteLength);
  }

  static async create(graph: Graph): Promise<Network> {
    return new Network(graph, await KernelInstance.create());
  }

  run(width: number, height: number): void {
    const plan = this.plans.get(width * MOST_POINTS + height) ?? this.plan(width, height);
    this.points = width * height;
    const known = -1 >>> (32 - this.planeCount);
    const first = this.addresses.planes / 4;
    for (let point = 0; point < this.points; point++) {
      this.integers[first + point] = this.planes[point] & known;
    }
    if (this.sumsZones) this.integers.set(this.zones, this.zonesAddress / 4);
    this.floats.set(this.facts, this.addresses.facts / 4);
    for (const step of plan) step();
  }

  channels(name: string): number {
    return this.shapes[name].channels;
  }

  /** One channel of a vector, as the last `run` left it. */
  read(name: string, channel = 0): number {
    return this.floats[this.addresses[name] / 4 + channel];
  }

  /** The chance that the side to move wins, less the chance that it loses. */
  value(): number {
    // KataGo's third outcome, no result, is so rare that it is left out.
    return Math.tanh((this.read('outcome', 0) - this.read('outcome', 1)) / 2);
  }

  /** One channel of a map, row by row. */
  readMap(name: string, into: Float32Array, channel = 0): void {
    const first = this.addresses[name] / 4 + channel;
    const stride = paddedChannels(this.channels(name));
    for (let point = 0; point < this.points; point++)
      into[point] = this.floats[first + point * stride];
  }

  private plan(width: number, height: number): Step[] {
    if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
      throw new RangeError(`A network's board has sides of 1 to ${LONGEST_SIDE}.`);
    }
    const plan = this.layers.flatMap((layer, index) => this.steps(layer, index, width, height));
    this.plans.set(width * MOST_POINTS + height, plan);
    this.floats = new Float32Array(this.instance.buffer);
    this.integers = new Int32Array(this.instance.buffer);
    return plan;
  }

  private steps(shaped: ShapedLayer, index: number, width: number, height: number): Step[] {
    const { layer, input, output } = shaped;
    if (layer.kind === 'convolve') {
      return this.convolutionSteps(layer, shaped, index, input.isMap ? [width, height] : [1, 1]);
    }
    const { activate, pool, sumZones } = this.instance.kernels;
    const source = this.addresses[layer.input];
    const target = this.addresses[layer.output];
    const points = input.isMap ? width * height : 1;
    const bytes = pointBytes(input);
    if (layer.kind === 'activate') {
      const factors = this.pack(`${index}`, () => packActivation(layer));
      const curve = CURVES[layer.curve];
      return [() => activate(source, points, bytes, factors, curve, target)];
    }
    if (layer.kind === 'sumZones') {
      const [zones, sums] = [this.zonesAddress, this.scratch[0]];
      return [() => sumZones(source, points, bytes, zones, this.zoneCount, sums, target)];
    }
    const linear = (Math.sqrt(points) - 14) / 10;
    const maxima = Number(layer.third === 'maximum');
    return [
      () => this.floats.fill(0, target / 4, (target + pointBytes(output)) / 4),
      () => pool(source, points, bytes, input.channels, linear, linear ** 2 - 0.1, maxima, target),
    ];
  }

  private convolutionSteps(
    layer: Convolution,
    { input, addend, output }: ShapedLayer,
    index: number,
    [width, height]: number[],
  ): Step[] {
    const { add, convolveSparse } = this.instance.kernels;
    const [from, to] = [this.addresses[layer.input], this.addresses[layer.output]];
    const [inBytes, bytes] = [pointBytes(input), pointBytes(output)];
    const added = layer.add === undefined ? this.zeros : this.addresses[layer.add];
    const step = addend?.isMap ? bytes : 0;
    if (layer.input !== 'planes' && suitsSparse(layer)) {
      const weights = this.pack(`${index}`, () => packForSparse(layer));
      return [() => convolveSparse(width, height, from, inBytes, weights, bytes, added, step, to)];
    }
    return [
      this.denseConvolution(layer, index, width, height),
      () => add(this.scratch[0], width * height, bytes, added, step, to),
    ];
  }

  /** Leaves its result in the first scratch. */
  private denseConvolution(layer: Convolution, index: number, width: number, height: number): Step {
    const { convolvePlanes, convolveTiles, multiply } = this.instance.kernels;
    const [result, first, second] = this.scratch;
    const source = this.addresses[layer.input];
    const inBytes = 4 * paddedChannels(layer.inChannels);
    const outBytes = 4 * paddedChannels(layer.outChannels);
    if (layer.input === 'planes') {
      const weights = this.pack(`${index}`, () => packForPlanes(layer));
      return () => convolvePlanes(source, width, height, layer.size, weights, outBytes, result);
    }
    if (layer.size === 1) {
      const weights = this.pack(`${index}`, () => packMatrix(layer));
      return () => multiply(source, width * height, inBytes, weights, outBytes, result);
    }
    const tile = bestTile(width, height);
    const weights = this.pack(`${index}/${tile}`, () => packForTiles(layer, tile));
    return () =>
      convolveTiles(tile, width, height, source, inBytes, weights, outBytes, result, first, second);
  }

  /** The address of weights, which boards of different sizes share. */
  private pack(key: string, pack: () => ArrayBuffer): number {
    const address = this.packed.get(key) ?? this.instance.store(pack());
    this.packed.set(key, address);
    return address;
  }
}
