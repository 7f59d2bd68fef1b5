// Reads KataGo's network files into a graph with the same outputs as our own Go network.
import { quote } from '../../../core/errors.js';
import { unzipNetwork } from '../../net/bytes.js';
import { ModelError } from '../../model-error.js';
import type { Convolution, Curve, Graph, Layer } from '../../net/graph.js';
import { damaged, KataGoTokens } from './katago-tokens.js';

/** These versions of the format all take the same inputs. */
const OLDEST_VERSION = 8;
const NEWEST_VERSION = 16;
export const KATAGO_INPUTS = { planes: 22, facts: 19 };
const OUTCOMES = 3;
const DEEPEST_NESTING = 4;
/** Where the lead stands among the score outputs, and its unit in points before version 13. */
const LEAD_CHANNEL = 2;
const LEAD_UNIT = 20;

const CURVES = new Map<string, Curve>([
  ['ACTIVATION_IDENTITY', 'identity'],
  ['ACTIVATION_RELU', 'relu'],
  ['ACTIVATION_MISH', 'mish'],
]);

export async function readKataGoFile(file: Uint8Array): Promise<Graph> {
  const tokens = new KataGoTokens(await unzipNetwork(file));
  return { ...KATAGO_INPUTS, layers: new Reader(tokens, readVersion(tokens)).read() };
}

function readVersion(tokens: KataGoTokens): number {
  let version: number;
  try {
    tokens.skip(1);
    version = tokens.count();
  } catch (cause) {
    throw new ModelError('it is not a KataGo network (.bin.gz or .txt.gz)', { cause });
  }
  if (version < OLDEST_VERSION || version > NEWEST_VERSION) {
    const advice =
      version > NEWEST_VERSION
        ? '; the newest kata1 networks have version 17, so choose an older one, such as kata1-b28c512nbt-s8209287936-d4596492266'
        : '';
    throw new ModelError(
      `it has version ${version} of KataGo's format, and only ${OLDEST_VERSION} to ${NEWEST_VERSION} are supported${advice}`,
    );
  }
  if (tokens.count() !== KATAGO_INPUTS.planes || tokens.count() !== KATAGO_INPUTS.facts) {
    throw new ModelError('its inputs are not those of a KataGo network for Go');
  }
  return version;
}

class Reader {
  private readonly layers: Layer[] = [];

  constructor(
    private readonly tokens: KataGoTokens,
    private readonly version: number,
  ) {}

  read(): Layer[] {
    const leadUnit = this.header();
    this.trunk();
    this.policyHead();
    this.valueHead(leadUnit);
    return this.layers;
  }

  private header(): number {
    if (this.version < 13) return LEAD_UNIT;
    this.tokens.skip(3);
    const leadUnit = this.tokens.number();
    this.tokens.skip(3);
    if (this.version >= 15) {
      if (this.tokens.count() !== 0) {
        throw new ModelError('networks that imitate human ranks are not supported');
      }
      this.tokens.skip(7);
    }
    return leadUnit;
  }

  private trunk(): void {
    this.tokens.skip(1);
    const blocks = this.tokens.count();
    this.tokens.skip(this.version >= 15 ? 11 : 5);
    const stem = this.convolution('planes', 'trunk0', 'shift');
    this.layers.push(this.matrix('facts', 'shift'), stem);
    this.blocks(blocks, 0);
    this.activate('trunk0', 'tip');
  }

  private blocks(count: number, depth: number): void {
    if (depth > DEEPEST_NESTING) throw damaged('its blocks are nested too deeply');
    const trunk = `trunk${depth}`;
    for (let index = 0; index < count; index++) {
      const kind = this.tokens.word();
      this.tokens.skip(1);
      if (kind === 'ordinary_block') this.ordinaryHalf(trunk);
      else if (kind === 'gpool_block') this.poolingHalf(trunk);
      else if (kind === 'nested_bottleneck_block') this.nestedHalf(trunk, depth + 1);
      else throw new ModelError(`blocks of the kind ${quote(kind)} are not supported`);
      this.layers.push(this.convolution('active', trunk, trunk));
    }
  }

  private ordinaryHalf(trunk: string): void {
    this.activate(trunk, 'active');
    this.layers.push(this.convolution('active', 'middle'));
    this.activate('middle', 'active');
  }

  private poolingHalf(trunk: string): void {
    this.activate(trunk, 'active');
    this.convolveWithPooling('active');
  }

  private nestedHalf(trunk: string, depth: number): void {
    const count = this.tokens.count();
    this.activate(trunk, 'active');
    this.layers.push(this.convolution('active', `trunk${depth}`));
    this.blocks(count, depth);
    this.activate(`trunk${depth}`, 'active');
  }

  /** A convolution, shifted by what a second one sees on the whole board, and then activated. */
  private convolveWithPooling(input: string): void {
    const local = this.convolution(input, 'middle', 'shift');
    this.layers.push(this.convolution(input, 'wide'));
    this.activate('wide', 'wide');
    this.layers.push({ kind: 'pool', input: 'wide', output: 'pooled', third: 'maximum' });
    this.layers.push(this.matrix('pooled', 'shift'), local);
    this.activate('middle', 'active');
  }

  private policyHead(): void {
    this.tokens.skip(1);
    this.convolveWithPooling('tip');
    this.layers.push(oneChannel(this.convolution('active', 'policy'), 0, 1));
    if (this.version < 15) {
      this.layers.push(oneChannel(this.matrix('pooled', 'pass'), 0, 1));
      return;
    }
    this.layers.push(this.matrix('pooled', 'hidden'));
    this.addBias('hidden', () => this.curve());
    this.layers.push(oneChannel(this.matrix('hidden', 'pass'), 0, 1));
  }

  private valueHead(leadUnit: number): void {
    this.tokens.skip(1);
    this.layers.push(this.convolution('tip', 'wide'));
    this.activate('wide', 'wide');
    this.layers.push({ kind: 'pool', input: 'wide', output: 'pooled', third: 'quadratic' });
    this.layers.push(this.matrix('pooled', 'hidden'));
    this.addBias('hidden', () => this.curve());
    const outcome = this.matrix('hidden', 'outcome');
    if (outcome.outChannels !== OUTCOMES) throw damaged('an output is missing');
    this.layers.push(outcome);
    this.addBias('outcome', () => 'identity');
    this.layers.push(oneChannel(this.matrix('hidden', 'lead'), LEAD_CHANNEL, leadUnit));
    const bias = this.bias().subarray(LEAD_CHANNEL, LEAD_CHANNEL + 1);
    this.layers.push(
      shift(
        'lead',
        bias.map((value) => value * leadUnit),
        'identity',
      ),
    );
    this.layers.push(this.convolution('wide', 'ownership'));
  }

  private convolution(input: string, output: string, add?: string): Convolution {
    this.tokens.skip(1);
    const [size, width, inChannels, outChannels, ...dilations] = Array.from({ length: 6 }, () =>
      this.tokens.count(),
    );
    if (size !== width || dilations.some((dilation) => dilation !== 1)) {
      throw new ModelError('dilated and oblong convolutions are not supported');
    }
    const weights = this.tokens.floats(size * size * inChannels * outChannels);
    return { kind: 'convolve', input, output, add, size, inChannels, outChannels, weights };
  }

  private matrix(input: string, output: string): Convolution {
    this.tokens.skip(1);
    const inChannels = this.tokens.count();
    const outChannels = this.tokens.count();
    const weights = this.tokens.floats(inChannels * outChannels);
    return { kind: 'convolve', input, output, size: 1, inChannels, outChannels, weights };
  }

  /** A batch normalisation, folded into a scale and a bias, and the curve that follows it. */
  private activate(input: string, output: string): void {
    this.tokens.skip(1);
    const channels = this.tokens.count();
    const epsilon = this.tokens.number();
    const hasGain = this.tokens.count() !== 0;
    const hasOffset = this.tokens.count() !== 0;
    const mean = this.tokens.floats(channels);
    const variance = this.tokens.floats(channels);
    const gain = hasGain ? this.tokens.floats(channels) : undefined;
    const offset = hasOffset ? this.tokens.floats(channels) : undefined;
    const scale = variance.map((value, at) => (gain?.[at] ?? 1) / Math.sqrt(value + epsilon));
    if (!scale.every(Number.isFinite)) throw damaged('a variance is not positive');
    const bias = mean.map((value, at) => (offset?.[at] ?? 0) - value * scale[at]);
    this.layers.push({ kind: 'activate', input, output, scale, bias, curve: this.curve() });
  }

  private addBias(name: string, readCurve: () => Curve): void {
    this.layers.push(shift(name, this.bias(), readCurve()));
  }

  private bias(): Float32Array {
    this.tokens.skip(1);
    return this.tokens.floats(this.tokens.count());
  }

  private curve(): Curve {
    this.tokens.skip(1);
    if (this.version < 11) return 'relu';
    const name = this.tokens.word();
    const curve = CURVES.get(name);
    if (!curve) throw new ModelError(`the activation ${quote(name)} is not supported`);
    return curve;
  }
}

function shift(name: string, bias: Float32Array, curve: Curve): Layer {
  return { kind: 'activate', input: name, output: name, scale: bias.map(() => 1), bias, curve };
}

/** Drops the outputs that only KataGo's own search and training use. */
function oneChannel(layer: Convolution, channel: number, factor: number): Convolution {
  if (channel >= layer.outChannels) throw damaged('an output is missing');
  const weights = layer.weights.filter((_, at) => at % layer.outChannels === channel);
  return { ...layer, outChannels: 1, weights: weights.map((weight) => weight * factor) };
}
