// The graphs of src/engine/net/graph.ts, run by their definition, in doubles and plain loops.

const CURVES = {
  identity: (x) => x,
  relu: (x) => Math.max(x, 0),
  tanh: Math.tanh,
  mish: (x) => x * Math.tanh(Math.log1p(Math.exp(x))),
};

/** Every value is a list of points, each a list of channels. A vector has one point. */
export function runPlainly(graph, width, height, masks, facts, zones) {
  const planes = [...masks].map((mask) =>
    Array.from({ length: graph.planes }, (_, bit) => (mask >> bit) & 1),
  );
  const values = { planes, facts: [[...facts]] };
  for (const layer of graph.layers) {
    const input = values[layer.input];
    if (layer.kind === 'convolve') {
      values[layer.output] = convolve(layer, input, values[layer.add], width, height);
    } else if (layer.kind === 'activate') {
      values[layer.output] = input.map((point) =>
        point.map((value, at) => CURVES[layer.curve](value * layer.scale[at] + layer.bias[at])),
      );
    } else if (layer.kind === 'sumZones') {
      values[layer.output] = input.map((channels, point) => {
        const zone = input.filter((_, other) => zones[other] === zones[point]);
        return channels.map((_, at) => Math.tanh(zone.reduce((sum, each) => sum + each[at], 0)));
      });
    } else {
      values[layer.output] = [pool(layer, input)];
    }
  }
  return values;
}

function convolve({ size, inChannels, outChannels, weights }, input, addend, width, height) {
  const reach = (size - 1) / 2;
  return input.map((_, point) => {
    const sums = addend ? [...(addend[point] ?? addend[0])] : Array(outChannels).fill(0);
    for (let tap = 0; tap < size * size; tap++) {
      const x = (point % width) + (tap % size) - reach;
      const y = Math.floor(point / width) + Math.floor(tap / size) - reach;
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      input[y * width + x].forEach((value, from) => {
        const row = (tap * inChannels + from) * outChannels;
        for (let to = 0; to < outChannels; to++) sums[to] += value * weights[row + to];
      });
    }
    return sums;
  });
}

function pool({ third }, input) {
  const channels = input[0].map((_, at) => input.map((point) => point[at]));
  const means = channels.map((values) => values.reduce((sum, value) => sum + value) / input.length);
  const beyond = Math.sqrt(input.length) - 14;
  const last =
    third === 'maximum'
      ? channels.map((values) => Math.max(...values))
      : means.map((mean) => mean * (beyond ** 2 / 100 - 0.1));
  return [...means, ...means.map((mean) => (mean * beyond) / 10), ...last];
}
