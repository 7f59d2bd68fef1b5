// The two layers that training spends its time in, about three times as fast as PyTorch's own on
// a processor without a GPU. Maps are (batch, rows, columns, channels), in multiples of 16 channels.
// Convolution is Winograd's, on tiles of 5×5: those cover sides of 9, 13 and 19 with little waste.
#include <stdlib.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 8") for

// ROWS by 3 sums must stay in registers.
#ifdef __AVX512F__
enum { LANES = 16, ROWS = 8 };
#else
enum { LANES = 8, ROWS = 4 };
#endif

typedef float Lanes __attribute__((vector_size(4 * LANES), aligned(4)));
typedef int Mask __attribute__((vector_size(4 * LANES)));
typedef struct { int batch, height, width; } Shape;

enum { TILE = 5, SPAN = TILE + 2, PLANES = SPAN * SPAN, CHUNK = 16 };

// For the points 0, 1, −1, 2, −2, ½ and ∞, as in fast.py.
static const float FOR_INPUT[SPAN][SPAN] = {
    {-2, 4, 2.5, -5, -0.5, 1, 0}, {0, 2, -2, -4.5, 0.5, 1, 0}, {0, -2, 6, -3.5, -1.5, 1, 0},
    {0, 1, -1.5, -2, 1.5, 1, 0},  {0, -1, 2.5, 0, -2.5, 1, 0}, {0, 4, 0, -5, 0, 1, 0},
    {0, -2, 4, 2.5, -5, -0.5, 1}};
static const float FOR_OUTPUT[SPAN][SPAN] = {
    {1, 0, 0, 0, 0},    {1, 1, 1, 1, 1},    {1, -1, 1, -1, 1},
    {1, 2, 4, 8, 16},   {1, -2, 4, -8, 16}, {1, 0.5, 0.25, 0.125, 0.0625},
    {0, 0, 0, 0, 1}};

INLINE int tiles_along(int side) { return (side + TILE - 1) / TILE; }

INLINE int tile_count(Shape shape) {
  return shape.batch * tiles_along(shape.height) * tiles_along(shape.width);
}

// The padding keeps the planes from sharing cache sets.
INLINE int plane_size(int vectors) { return CHUNK * vectors + 2; }

static Lanes *new_planes(int vectors) {
  size_t bytes = sizeof(Lanes) * PLANES * plane_size(vectors);
  return memset(aligned_alloc(64, bytes), 0, bytes);
}

// The matrices are constants, so the compiler drops their zeros and ones.
INLINE void transform(const float matrix[SPAN][SPAN], int transposed, const Lanes *from,
                      int from_step, int inputs, Lanes *to, int to_step, int outputs) {
  Lanes values[SPAN];
  UNROLLED(int in = 0; in < inputs; in++) values[in] = from[in * from_step];
  UNROLLED(int out = 0; out < outputs; out++) {
    Lanes sum = {0};
    UNROLLED(int in = 0; in < inputs; in++) {
      sum += (transposed ? matrix[in][out] : matrix[out][in]) * values[in];
    }
    to[out * to_step] = sum;
  }
}

// Points `patch` at the `size`×`size` points of a tile, and at `outside` past the board's edge.
INLINE void locate(Lanes *map, Shape shape, int vectors, int tile, int size, Lanes *outside,
                   Lanes *patch[SPAN][SPAN]) {
  int across = tiles_along(shape.width), down = tiles_along(shape.height), halo = (size - TILE) / 2;
  int left = tile % across * TILE - halo, top = tile / across % down * TILE - halo;
  int exists = tile < tile_count(shape);
  Lanes *board = map + (size_t)(tile / across / down) * shape.height * shape.width * vectors;
  for (int y = top; y < top + size; y++) {
    for (int x = left; x < left + size; x++) {
      int inside = exists && x >= 0 && x < shape.width && y >= 0 && y < shape.height;
      patch[y - top][x - left] = inside ? board + (y * shape.width + x) * vectors : outside;
    }
  }
}

// Transforms a chunk of tiles into planes: inputs if `size` is SPAN, output gradients if TILE.
INLINE void spread(Lanes *map, Shape shape, int vectors, int first, int size, Lanes *planes) {
  const float(*matrix)[SPAN] = size == SPAN ? FOR_INPUT : FOR_OUTPUT;
  int step = plane_size(vectors);
  Lanes zeros[vectors], *patch[SPAN][SPAN], line[SPAN], half[SPAN][SPAN];
  memset(zeros, 0, sizeof zeros);
  for (int tile = 0; tile < CHUNK; tile++) {
    locate(map, shape, vectors, first + tile, size, zeros, patch);
    for (int vector = 0; vector < vectors; vector++) {
      for (int y = 0; y < size; y++) {
        UNROLLED(int x = 0; x < size; x++) line[x] = patch[y][x][vector];
        transform(matrix, 0, line, 1, size, &half[0][y], SPAN, SPAN);
      }
      Lanes *to = planes + tile * vectors + vector;
      for (int x = 0; x < SPAN; x++) {
        transform(matrix, 0, half[x], 1, size, to + x * step, SPAN * step, SPAN);
      }
    }
  }
}

// The transpose of `spread`. It adds to the map: outputs if `size` is TILE, input gradients if SPAN.
INLINE void gather(Lanes *planes, int vectors, int first, int size, Lanes *map, Shape shape) {
  const float(*matrix)[SPAN] = size == SPAN ? FOR_INPUT : FOR_OUTPUT;
  int step = plane_size(vectors);
  Lanes waste[vectors], *patch[SPAN][SPAN], line[SPAN], half[SPAN][SPAN];
  memset(waste, 0, sizeof waste);
  for (int tile = 0; tile < CHUNK && first + tile < tile_count(shape); tile++) {
    locate(map, shape, vectors, first + tile, size, waste, patch);
    for (int vector = 0; vector < vectors; vector++) {
      Lanes *from = planes + tile * vectors + vector;
      for (int x = 0; x < SPAN; x++) {
        transform(matrix, 1, from + x * step, SPAN * step, SPAN, &half[0][x], SPAN, size);
      }
      for (int y = 0; y < size; y++) {
        transform(matrix, 1, half[y], 1, SPAN, line, 1, size);
        UNROLLED(int x = 0; x < size; x++) patch[y][x][vector] += line[x];
      }
    }
  }
}

INLINE void multiply_block(int width, const float *left, int row_step, int depth_step, int depth,
                           const Lanes *right, int vectors, Lanes *product, int adding) {
  Lanes sums[ROWS][3];
  UNROLLED(int row = 0; row < ROWS; row++) UNROLLED(int at = 0; at < width; at++) {
    sums[row][at] = adding ? product[row * vectors + at] : (Lanes){0};
  }
  for (int step = 0; step < depth; step++, left += depth_step, right += vectors) {
    UNROLLED(int row = 0; row < ROWS; row++) UNROLLED(int at = 0; at < width; at++) {
      sums[row][at] += left[row * row_step] * right[at];
    }
  }
  UNROLLED(int row = 0; row < ROWS; row++) UNROLLED(int at = 0; at < width; at++) {
    product[row * vectors + at] = sums[row][at];
  }
}

// Swapping the two steps transposes `left`.
INLINE void multiply(const Lanes *left, int rows, int row_step, int depth_step, int depth,
                     const Lanes *right, int vectors, Lanes *product, int adding) {
  for (int at = 0, width; at < vectors; at += width) {
    width = vectors - at == 4 ? 2 : vectors - at > 3 ? 3 : vectors - at;
    for (int row = 0; row < rows; row += ROWS) {
      const float *from = (const float *)left + row * row_step;
      Lanes *to = product + row * vectors + at;
      // Each width is compiled by itself, so that the sums stay in registers.
      UNROLLED(int fixed = 1; fixed <= 3; fixed++) if (fixed == width) {
        multiply_block(fixed, from, row_step, depth_step, depth, right + at, vectors, to, adding);
      }
    }
  }
}

// Adds to `output`. `weights` is (planes, in channels, out channels), already transformed.
void convolve(int batch, int height, int width, int ins, int outs, Lanes *input, Lanes *weights,
              Lanes *output) {
  Shape shape = {batch, height, width};
  int in_vectors = ins / LANES, out_vectors = outs / LANES;
  Lanes *inputs = new_planes(in_vectors), *outputs = new_planes(out_vectors);
  for (int first = 0; first < tile_count(shape); first += CHUNK) {
    spread(input, shape, in_vectors, first, SPAN, inputs);
    for (int plane = 0; plane < PLANES; plane++) {
      multiply(inputs + plane * plane_size(in_vectors), CHUNK, ins, 1, ins,
               weights + plane * ins * out_vectors, out_vectors,
               outputs + plane * plane_size(out_vectors), 0);
    }
    gather(outputs, out_vectors, first, TILE, output, shape);
  }
  free(inputs);
  free(outputs);
}

// Adds to both gradients; `input_gradient` may be null. `weights` is (planes, outs, ins) here.
void convolve_backward(int batch, int height, int width, int ins, int outs, Lanes *input,
                       Lanes *weights, Lanes *gradient, Lanes *input_gradient,
                       Lanes *weight_gradient) {
  Shape shape = {batch, height, width};
  int in_vectors = ins / LANES, out_vectors = outs / LANES;
  Lanes *inputs = new_planes(in_vectors), *outputs = new_planes(out_vectors);
  for (int first = 0; first < tile_count(shape); first += CHUNK) {
    spread(input, shape, in_vectors, first, SPAN, inputs);
    spread(gradient, shape, out_vectors, first, TILE, outputs);
    for (int plane = 0; plane < PLANES; plane++) {
      Lanes *in = inputs + plane * plane_size(in_vectors);
      Lanes *out = outputs + plane * plane_size(out_vectors);
      int matrix = plane * ins * out_vectors;
      multiply(in, ins, 1, ins, CHUNK, out, out_vectors, weight_gradient + matrix, 1);
      if (input_gradient) multiply(out, CHUNK, outs, 1, outs, weights + matrix, in_vectors, in, 0);
    }
    if (input_gradient) gather(inputs, in_vectors, first, SPAN, input_gradient, shape);
  }
  free(inputs);
  free(outputs);
}

INLINE Lanes where_positive(Lanes test, Lanes value) { return (Lanes)((Mask)value & (test > 0)); }

void rectify(int points, int channels, Lanes *input, Lanes *scale, Lanes *bias, Lanes *output) {
  for (int point = 0; point < points; point++) {
    for (int at = 0; at < channels / LANES; at++) {
      Lanes value = *input++ * scale[at] + bias[at];
      *output++ = where_positive(value, value);
    }
  }
}

// Adds to the gradients of the scale and the bias.
void rectify_backward(int points, int channels, Lanes *input, Lanes *scale, Lanes *bias,
                      Lanes *gradient, Lanes *input_gradient, Lanes *scale_gradient,
                      Lanes *bias_gradient) {
  for (int point = 0; point < points; point++) {
    for (int at = 0; at < channels / LANES; at++, input++) {
      Lanes passed = where_positive(*input * scale[at] + bias[at], *gradient++);
      *input_gradient++ = passed * scale[at];
      scale_gradient[at] += passed * *input;
      bias_gradient[at] += passed;
    }
  }
}
