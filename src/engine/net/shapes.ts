import { ModelError } from '../model-error.js';
import type { Convolution, Graph, Layer } from './graph.js';

/** The most that the kernels have room for. */
const MOST_CHANNELS = 1024;
const MOST_PLANES = 32;

export interface Shape {
  readonly isMap: boolean;
  readonly channels: number;
}

/** A layer with the shapes of what it reads and writes. */
export interface ShapedLayer {
  readonly layer: Layer;
  readonly input: Shape;
  readonly addend?: Shape;
  readonly output: Shape;
}

/** Checks that the layers fit together, since the kernels check nothing. */
export function shapeLayers(graph: Graph): ShapedLayer[] {
  const shapes = new Map<string | undefined, Shape>([
    ['planes', { isMap: true, channels: graph.planes }],
    ['facts', { isMap: false, channels: graph.facts }],
  ]);
  return graph.layers.map((layer, index) => {
    const input = shapes.get(layer.input);
    const addend = layer.kind === 'convolve' ? shapes.get(layer.add) : undefined;
    if (!input || !fits(layer, input, addend)) {
      throw new ModelError(`its layer ${index + 1} does not fit the layers before it`);
    }
    const output = outputShape(layer, input);
    if (output.channels > MOST_CHANNELS) {
      throw new ModelError(`it has ${output.channels} channels, and the most is ${MOST_CHANNELS}`);
    }
    shapes.set(layer.output, output);
    return { layer, input, addend, output };
  });
}

function outputShape(layer: Layer, input: Shape): Shape {
  if (layer.kind === 'convolve') return { isMap: input.isMap, channels: layer.outChannels };
  return layer.kind === 'pool' ? { isMap: false, channels: 3 * input.channels } : input;
}

function fits(layer: Layer, input: Shape, addend: Shape | undefined): boolean {
  if (layer.output === 'planes' || layer.output === 'facts') return false;
  if (layer.kind === 'convolve')
    return convolutionFits(layer, input) && addendFits(layer, input, addend);
  if (layer.input === 'planes') return false;
  if (layer.kind === 'pool') return input.isMap && layer.input !== layer.output;
  if (layer.kind === 'sumZones') return input.isMap;
  return layer.scale.length === input.channels && layer.bias.length === input.channels;
}

function convolutionFits(layer: Convolution, input: Shape): boolean {
  const { size, inChannels, outChannels, weights } = layer;
  if (inChannels !== input.channels || outChannels === 0) return false;
  if (weights.length !== size * size * inChannels * outChannels) return false;
  if (layer.input === 'planes') return size % 2 === 1 && inChannels <= MOST_PLANES;
  return size === 1 || (size === 3 && input.isMap);
}

function addendFits(layer: Convolution, input: Shape, addend: Shape | undefined): boolean {
  if (layer.add === undefined) return true;
  if (layer.add === 'planes' || addend?.channels !== layer.outChannels) return false;
  return addend.isMap === input.isMap || (input.isMap && layer.add !== layer.output);
}
