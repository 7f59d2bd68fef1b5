// The layers that training spends its time in, several times as fast as PyTorch's own on a
// processor. Maps are (batch, rows, columns, channels), in multiples of 16 channels. A convolution
// rectifies its input as it reads it, which saves a pass over memory, and is Winograd's, on the
// tiles and points of kernels/winograd.ts. One of size 1 is the same with tiles of a single point.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "multiply.h"

typedef struct { int batch, height, width, size, in_vectors, out_vectors; } Shape;
typedef struct { const Lanes *values, *scale, *bias, *pressure; } Rectified;

/** A tile's outputs come from a patch of SPAN × SPAN inputs, and CHUNK tiles are done at once. */
enum { TILE = 4, SPAN = TILE + 2, CHUNK = 32, OUTSIDE = -1 };

#define NEAR ((float)M_SQRT1_2)
#define FAR ((float)M_SQRT2)
static const float FOR_INPUT[SPAN][SPAN] = {
    {1, 0, -2.5, 0, 1, 0},       {0, -FAR, -2, NEAR, 1, 0},   {0, FAR, -2, -NEAR, 1, 0},
    {0, -NEAR, -0.5, FAR, 1, 0}, {0, NEAR, -0.5, -FAR, 1, 0}, {0, 1, 0, -2.5, 0, 1}};
static const float FOR_OUTPUT[SPAN][SPAN] = {
    {1, 0, 0, 0},         {1, NEAR, 0.5, NEAR / 2}, {1, -NEAR, 0.5, -NEAR / 2},
    {1, FAR, 2, 2 * FAR}, {1, -FAR, 2, -2 * FAR},   {0, 0, 0, 1}};
static const float FOR_WEIGHTS[SPAN][SPAN] = {
    {1, 0, 0},                   {-2. / 3, -NEAR / 1.5, -1. / 3}, {-2. / 3, NEAR / 1.5, -1. / 3},
    {1. / 6, FAR / 6, 1. / 3},   {1. / 6, -FAR / 6, 1. / 3},      {0, 0, 1}};

INLINE int tile_side(Shape shape) { return shape.size == 1 ? 1 : TILE; }
INLINE int span_side(Shape shape) { return shape.size == 1 ? 1 : SPAN; }
INLINE int plane_count(Shape shape) { return span_side(shape) * span_side(shape); }

// Boards lie two abreast with a line of zeros between them, so that odd sides waste no tiles.
INLINE int tiles_across(Shape shape) { return (2 * shape.width + TILE) / TILE; }

INLINE int tile_count(Shape shape) {
  if (shape.size == 1) return shape.batch * shape.height * shape.width;
  return ((shape.batch + 1) / 2 * (shape.height + 1) + TILE - 1) / TILE * tiles_across(shape);
}

// The padding keeps the planes from sharing cache sets.
INLINE int plane_size(int vectors) { return CHUNK * vectors + 2; }

static void *new_vectors(int count) { return aligned_alloc(64, 64 * (size_t)count); }

// Numbers the `side` × `side` points that are centred on a tile.
INLINE void locate(Shape shape, int tile, int side, int points[SPAN][SPAN]) {
  if (shape.size == 1) {
    points[0][0] = tile < tile_count(shape) ? tile : OUTSIDE;
    return;
  }
  int halo = (side - TILE) / 2, across = tiles_across(shape);
  int left = tile % across * TILE - halo, top = tile / across * TILE - halo;
  for (int down = 0; down < side; down++) {
    int pair = (top + down) / (shape.height + 1), y = (top + down) % (shape.height + 1);
    for (int along = 0; along < side; along++) {
      int second = left + along > shape.width, board = 2 * pair + second;
      int x = left + along - second * (shape.width + 1);
      int inside = board < shape.batch && x >= 0 && x < shape.width && y >= 0 && y < shape.height;
      points[down][along] = inside ? (board * shape.height + y) * shape.width + x : OUTSIDE;
    }
  }
}

// Along one axis. The matrices are constants, so the compiler drops their zeros and ones.
INLINE void transform(const float matrix[SPAN][SPAN], int transposed, const Lanes *from,
                      int from_step, int inputs, Lanes *to, int outputs) {
  UNROLLED(int out = 0; out < outputs; out++) {
    Lanes sum = {0};
    UNROLLED(int in = 0; in < inputs; in++) {
      float factor = transposed ? matrix[in][out] : matrix[out][in];
      if (factor != 0) sum += factor * from[in * from_step];
    }
    to[out] = sum;
  }
}

// From `side` × `side` values to one in each plane.
INLINE void to_planes(const float matrix[SPAN][SPAN], Lanes values[SPAN][SPAN], int side, int span,
                      Factors *planes, int step) {
  Lanes half[SPAN][SPAN], line[SPAN];
  UNROLLED(int y = 0; y < side; y++) transform(matrix, 0, values[y], 1, side, half[y], span);
  UNROLLED(int x = 0; x < span; x++) {
    transform(matrix, 0, &half[0][x], SPAN, side, line, span);
    UNROLLED(int y = 0; y < span; y++) planes[(y * span + x) * step] = to_factors(line[y]);
  }
}

// The transpose of `to_planes`.
INLINE void from_planes(const float matrix[SPAN][SPAN], const Lanes *planes, int step, int span,
                        Lanes values[SPAN][SPAN], int side) {
  Lanes half[SPAN][SPAN];
  UNROLLED(int x = 0; x < span; x++) {
    transform(matrix, 1, planes + x * step, span * step, span, half[x], side);
  }
  UNROLLED(int y = 0; y < side; y++) transform(matrix, 1, &half[0][y], SPAN, span, values[y], side);
}

INLINE Lanes where_positive(Lanes test, Lanes value) { return (Lanes)((Words)value & (test > 0)); }

// Transforms a chunk of tiles: their patches, or else only their own points.
INLINE void spread(Shape shape, int first, int as_patches, Rectified map, int is_rectified,
                   int vectors, Factors *planes) {
  int span = span_side(shape), side = as_patches ? span : tile_side(shape), points[SPAN][SPAN];
  // Whatever the scale and the bias, a NaN is rectified to 0.
  Lanes outside[vectors], values[SPAN][SPAN];
  for (int at = 0; at < vectors; at++) outside[at] = (Lanes){0} + (is_rectified ? NAN : 0);
  for (int tile = 0; tile < CHUNK; tile++) {
    const Lanes *patch[SPAN][SPAN];
    locate(shape, first + tile, side, points);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        patch[y][x] = points[y][x] == OUTSIDE ? outside : map.values + points[y][x] * vectors;
      }
    }
    for (int at = 0; at < vectors; at++) {
      UNROLLED(int y = 0; y < side; y++) UNROLLED(int x = 0; x < side; x++) {
        Lanes value = patch[y][x][at];
        if (is_rectified) value = value * map.scale[at] + map.bias[at];
        values[y][x] = is_rectified ? where_positive(value, value) : value;
      }
      to_planes(as_patches ? FOR_INPUT : FOR_OUTPUT, values, side, span,
                planes + tile * vectors + at, plane_size(vectors));
    }
  }
}

// `weights` is (depth, taps, vectors). Returns a matrix for each plane, as `multiply` takes it.
INLINE Lanes *transform_weights(Shape shape, const Lanes *weights, int depth, int vectors) {
  int size = shape.size, step = depth * vectors;
  Factors *planes = new_vectors(plane_count(shape) * (step + 2));
  Lanes *packed = new_vectors(plane_count(shape) * step), values[SPAN][SPAN];
  for (int row = 0; row < depth; row++, weights += size * size * vectors) {
    for (int at = 0; at < vectors; at++) {
      UNROLLED(int y = 0; y < size; y++) UNROLLED(int x = 0; x < size; x++) {
        values[y][x] = weights[(y * size + x) * vectors + at];
      }
      to_planes(FOR_WEIGHTS, values, size, span_side(shape), planes + row * vectors + at, step + 2);
    }
  }
  for (int plane = 0; plane < plane_count(shape); plane++) {
    pack_rows(planes + plane * (step + 2), depth, vectors, packed + plane * step / PACKED);
  }
  free(planes);
  return packed;
}

// One plane of a chunk's tiles, times that plane of the weights.
INLINE void multiply_plane(int plane, const Factors *tiles, int in_vectors, const Lanes *weights,
                           int out_vectors, Lanes *products) {
  int depth = in_vectors * LANES / PACKED;
  multiply(tiles + plane * plane_size(in_vectors), CHUNK, depth, 1, depth,
           weights + plane * depth * out_vectors, out_vectors,
           products + plane * plane_size(out_vectors), 0);
}

// Asks for a plane's share of a later chunk's points, so that memory is read while it multiplies.
INLINE void prefetch(Shape shape, int first, int plane, const Lanes *map, int vectors) {
  long bytes = (long)shape.batch * shape.height * shape.width * vectors * sizeof(Lanes);
  long share = bytes * CHUNK / tile_count(shape) / plane_count(shape);
  const char *from = (const char *)map + bytes * (first + 2 * CHUNK) / tile_count(shape);
  for (long at = 0; at < share; at += 64) __builtin_prefetch(from + plane * share + at, 0, 2);
}

INLINE void forward(Shape shape, Rectified input, const Lanes *weights, const Lanes *addend,
                    int points_an_addend, Lanes *output) {
  int ins = shape.in_vectors, outs = shape.out_vectors, side = tile_side(shape), points[SPAN][SPAN];
  Factors *inputs = new_vectors(plane_count(shape) * plane_size(ins));
  Lanes *products = new_vectors(plane_count(shape) * plane_size(outs)), values[SPAN][SPAN];
  Lanes *matrices = transform_weights(shape, weights, ins * LANES, outs);
#pragma omp for
  for (int first = 0; first < tile_count(shape); first += CHUNK) {
    spread(shape, first, 1, input, 1, ins, inputs);
    for (int plane = 0; plane < plane_count(shape); plane++) {
      prefetch(shape, first, plane, input.values, ins);
      multiply_plane(plane, inputs, ins, matrices, outs, products);
      prefetch(shape, first, plane, output, outs);
      if (points_an_addend == 1) prefetch(shape, first, plane, addend, outs);
    }
    for (int tile = 0; tile < CHUNK; tile++) {
      int addends[SPAN][SPAN];
      locate(shape, first + tile, side, points);
      for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) addends[y][x] = points[y][x] / points_an_addend;
      }
      for (int at = 0; at < outs; at++) {
        from_planes(FOR_OUTPUT, products + tile * outs + at, plane_size(outs), span_side(shape),
                    values, side);
        UNROLLED(int y = 0; y < side; y++) UNROLLED(int x = 0; x < side; x++) {
          if (points[y][x] == OUTSIDE) continue;
          output[points[y][x] * outs + at] = values[y][x] + addend[addends[y][x] * outs + at];
        }
      }
    }
  }
  free(inputs);
  free(products);
  free(matrices);
}

// Takes the gradient of a rectified value back to the value, and adds to the two sums.
INLINE Lanes unrectify(Lanes gradient, Lanes value, Lanes scale, Lanes bias, Lanes *of_scale,
                       Lanes *of_bias) {
  Lanes passed = where_positive(value * scale + bias, gradient);
  *of_scale += passed * value;
  *of_bias += passed;
  return passed * scale;
}

// Writes the input's gradient for a chunk. `sums` are the scale's gradient and then the bias's.
INLINE void gather_gradient(Shape shape, int first, const Lanes *products, Rectified input,
                            Lanes *of_input, Lanes *sums) {
  int ins = shape.in_vectors, side = tile_side(shape), points[SPAN][SPAN];
  Lanes values[SPAN][SPAN];
  for (int tile = 0; tile < CHUNK; tile++) {
    locate(shape, first + tile, side, points);
    for (int at = 0; at < ins; at++) {
      Lanes of_scale = sums[at], of_bias = sums[ins + at];
      from_planes(FOR_OUTPUT, products + tile * ins + at, plane_size(ins), span_side(shape), values,
                  side);
      UNROLLED(int y = 0; y < side; y++) UNROLLED(int x = 0; x < side; x++) {
        if (points[y][x] == OUTSIDE) continue;
        int place = points[y][x] * ins + at;
        Lanes value = input.values[place], scale = input.scale[at], bias = input.bias[at];
        Lanes push = input.pressure[at] + input.pressure[ins + at] * (value * scale + bias);
        of_input[place] = unrectify(values[y][x] + where_positive(push, push), value, scale, bias, &of_scale, &of_bias);
      }
      sums[at] = of_scale;
      sums[ins + at] = of_bias;
    }
  }
}

// Adds the gradients of the planes' matrices to those of the weights that they were made from.
INLINE void gather_weights(Shape shape, const Lanes *of_matrices, int step, Lanes *of_weights) {
  int size = shape.size, ins = shape.in_vectors;
  Lanes values[SPAN][SPAN];
  for (int row = 0; row < shape.out_vectors * LANES; row++, of_weights += size * size * ins) {
    for (int at = 0; at < ins; at++) {
      from_planes(FOR_WEIGHTS, of_matrices + row * ins + at, step, span_side(shape), values, size);
      UNROLLED(int y = 0; y < size; y++) UNROLLED(int x = 0; x < size; x++) {
        of_weights[(y * size + x) * ins + at] += values[y][x];
      }
    }
  }
}

// The input's gradient is itself a convolution, of the output's gradient with the weights flipped.
INLINE void backward(Shape shape, Rectified input, const Lanes *flipped, const Lanes *gradient,
                     Lanes *of_input, Lanes *of_flipped, Lanes *of_rectifier) {
  int ins = shape.in_vectors, outs = shape.out_vectors, planes = plane_count(shape);
  int step = outs * LANES * ins + 1;
  Factors *inputs = new_vectors(planes * plane_size(ins));
  Factors *gradients = new_vectors(planes * plane_size(outs));
  Lanes *products = new_vectors(planes * plane_size(ins));
  Lanes *matrices = transform_weights(shape, flipped, outs * LANES, ins);
  Lanes *of_matrices = memset(new_vectors(planes * step), 0, planes * step * sizeof(Lanes));
  Lanes left[CHUNK * outs], right[CHUNK * ins], sums[2 * ins];
  memset(sums, 0, sizeof sums);
#pragma omp for
  for (int first = 0; first < tile_count(shape); first += CHUNK) {
    spread(shape, first, 1, (Rectified){gradient}, 0, outs, gradients);
    spread(shape, first, 0, input, 1, ins, inputs);
    for (int plane = 0; plane < planes; plane++) {
      prefetch(shape, first, plane, input.values, ins);
      pack_rows(gradients + plane * plane_size(outs), CHUNK, outs, left);
      pack_rows(inputs + plane * plane_size(ins), CHUNK, ins, right);
      multiply(left, outs * LANES, 1, outs * LANES, CHUNK / PACKED, right, ins,
               of_matrices + plane * step, 1);
      prefetch(shape, first, plane, gradient, outs);
      if (!of_input) continue;
      multiply_plane(plane, gradients, outs, matrices, ins, products);
      prefetch(shape, first, plane, of_input, ins);
    }
    if (of_input) gather_gradient(shape, first, products, input, of_input, sums);
  }
#pragma omp critical
  {
    gather_weights(shape, of_matrices, step, of_flipped);
    for (int at = 0; at < 2 * ins; at++) of_rectifier[at] += sums[at];
  }
  free(inputs);
  free(gradients);
  free(products);
  free(matrices);
  free(of_matrices);
}

// Each size is compiled by itself, so that its loops are unrolled.
#define SHAPE(size) (Shape){batch, height, width, size, ins / LANES, outs / LANES}

// `weights` is (ins, taps, outs). One vector of `addend` serves that many points in a row.
void convolve(int threads, int batch, int height, int width, int ins, int outs, int size,
              Lanes *values, Lanes *scale, Lanes *bias, Lanes *weights, Lanes *addend,
              int points_an_addend, Lanes *output) {
  Rectified input = {values, scale, bias};
#pragma omp parallel num_threads(threads)
  if (size == 1) forward(SHAPE(1), input, weights, addend, points_an_addend, output);
  else forward(SHAPE(3), input, weights, addend, points_an_addend, output);
}

// `flipped` is (outs, taps from the last, ins), and `pressure` is as in sparsity.py.
// `of_input` may be null; the other two are added to.
void convolve_backward(int threads, int batch, int height, int width, int ins, int outs, int size,
                       Lanes *values, Lanes *scale, Lanes *bias, Lanes *flipped, Lanes *gradient,
                       Lanes *pressure, Lanes *of_input, Lanes *of_flipped, Lanes *of_rectifier) {
  Rectified input = {values, scale, bias, pressure};
#pragma omp parallel num_threads(threads)
  if (size == 1) backward(SHAPE(1), input, flipped, gradient, of_input, of_flipped, of_rectifier);
  else backward(SHAPE(3), input, flipped, gradient, of_input, of_flipped, of_rectifier);
}

void rectify(int points, int channels, Lanes *values, Lanes *scale, Lanes *bias, Lanes *output) {
  for (int point = 0; point < points; point++) {
    for (int at = 0; at < channels / LANES; at++) {
      Lanes value = *values++ * scale[at] + bias[at];
      *output++ = where_positive(value, value);
    }
  }
}

void rectify_backward(int points, int channels, Lanes *values, Lanes *scale, Lanes *bias,
                      Lanes *gradient, Lanes *of_input, Lanes *of_rectifier) {
  int vectors = channels / LANES;
  for (int point = 0; point < points; point++) {
    for (int at = 0; at < vectors; at++) {
      *of_input++ = unrectify(*gradient++, *values++, scale[at], bias[at], of_rectifier + at,
                              of_rectifier + vectors + at);
    }
  }
}
