// Matrix products for fast.c. Where the processor multiplies pairs of bfloat16, which is twice as
// fast, the factors are rounded to those. The sums are always floats.
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 8") for

// ROWS by 3 sums must stay in registers.
#ifdef __AVX512F__
enum { LANES = 16, ROWS = 8 };
#else
enum { LANES = 8, ROWS = 4 };
#endif

typedef float Lanes __attribute__((vector_size(4 * LANES), aligned(4)));
typedef int Words __attribute__((vector_size(4 * LANES)));

#ifdef __AVX512BF16__
#include <immintrin.h>

/** Factors in a word of 32 bits. */
enum { PACKED = 2 };
typedef __m256i Factors;

INLINE Factors to_factors(Lanes values) { return (Factors)_mm512_cvtneps_pbh(values); }

INLINE Lanes pack(const Factors *first, int row_step) {
  Words low = (Words)_mm512_cvtepu16_epi32(first[0]);
  return (Lanes)(low | (Words)_mm512_cvtepu16_epi32(first[row_step]) << 16);
}

INLINE Lanes add_products(Lanes sums, float word, Lanes words) {
  return _mm512_dpbf16_ps(sums, (__m512bh)_mm512_set1_ps(word), (__m512bh)words);
}
#else
enum { PACKED = 1 };
typedef Lanes Factors;

INLINE Factors to_factors(Lanes values) { return values; }
INLINE Lanes pack(const Factors *first, int row_step) { return *first; }
INLINE Lanes add_products(Lanes sums, float word, Lanes words) { return sums + word * words; }
#endif

// Makes each PACKED rows into one, whose words hold a column's factors.
INLINE void pack_rows(const Factors *from, int rows, int vectors, Lanes *to) {
  for (int row = 0; row < rows; row += PACKED) {
    for (int at = 0; at < vectors; at++) *to++ = pack(from + row * vectors + at, vectors);
  }
}

INLINE void multiply_block(int width, const float *left, int row_step, int depth_step, int depth,
                           const Lanes *right, int vectors, Lanes *product, int adding) {
  Lanes sums[ROWS][3];
  UNROLLED(int row = 0; row < ROWS; row++) UNROLLED(int at = 0; at < width; at++) {
    sums[row][at] = (Lanes){0};
    if (adding) __builtin_prefetch(product + row * vectors + at);
  }
  for (int step = 0; step < depth; step++, left += depth_step, right += vectors) {
    UNROLLED(int row = 0; row < ROWS; row++) UNROLLED(int at = 0; at < width; at++) {
      sums[row][at] = add_products(sums[row][at], left[row * row_step], right[at]);
    }
  }
  UNROLLED(int row = 0; row < ROWS; row++) UNROLLED(int at = 0; at < width; at++) {
    Lanes *to = product + row * vectors + at;
    *to = adding ? *to + sums[row][at] : sums[row][at];
  }
}

// The depth and the steps through `left` are in words. Swapping the two steps transposes it.
INLINE void multiply(const void *left, int rows, int row_step, int depth_step, int depth,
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
