#include "compiler/learn/fights/matrix.h"

#include "runtime/network/graph_layer.h"

#ifdef TARGET_AVX2
#include <immintrin.h>
#endif

#define INLINED static inline __attribute__((always_inline))

/* MOST_NODES products of two such numbers fit 32 bits. */
static const float LARGEST_FACTOR = 2900;

/* What 1 stands for once the rows are scaled. Floats of one sign compare as their bits do. */
INLINED float unit_of(const float *first, int stride, int count, int width)
{
    int32_t largest[32] = {0};
    for (ptrdiff_t row = 0; row < count; row++) {
        for (ptrdiff_t start = 0; start < width; start += 32) {
            int32_t bits[32];
            memcpy(bits, first + row * stride + start, sizeof bits);
#pragma GCC unroll 4
            for (int i = 0; i < 32; i++)
                largest[i] = MAX(largest[i], bits[i] & INT32_MAX);
        }
    }
    int32_t top = 0;
    for (int i = 0; i < 32; i++)
        top = MAX(top, largest[i]);
    float size;
    memcpy(&size, &top, sizeof size);
    return MAX(size, 1e-9F) / LARGEST_FACTOR;
}

/* Adding 1.5 * 2^23 leaves the nearest integer in the low bits. */
INLINED uint32_t rounded_bits(float number)
{
    uint32_t bits;
    number += 0x1.8p23F;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

/* `count` is a multiple of 32. */
INLINED void pack(uint32_t *restrict pairs, const float *low, const float *high, int count,
                  float scale)
{
    for (ptrdiff_t start = 0; start < count; start += 32)
#pragma GCC unroll 4
        for (ptrdiff_t i = 0; i < 32; i++)
            pairs[start + i] = (rounded_bits(low[start + i] * scale) & 0xffff) |
                               rounded_bits(high[start + i] * scale) << 16;
}

VECTORISED void matrix_pack(PackedMatrix *packed, const float *matrix, int depth)
{
    packed->depth = depth;
    packed->unit = unit_of(matrix, CHANNELS, depth, CHANNELS);
    for (ptrdiff_t row = 0; row < depth / 2; row++)
        pack(packed->pairs[row], matrix + row * CHANNELS, matrix + (row + depth / 2) * CHANNELS,
             CHANNELS, 1 / packed->unit);
}

void matrix_pack_transposed(PackedMatrix *packed, const float *matrix)
{
    float turned[CHANNELS][CHANNELS];
    for (int row = 0; row < CHANNELS; row++)
        for (int column = 0; column < CHANNELS; column++)
            turned[column][row] = matrix[row * CHANNELS + column];
    matrix_pack(packed, turned[0], CHANNELS);
}

/* Row r of the sums gains, for each step s, left[r * row_stride + s * step_stride] times right[s].
 */
typedef struct {
    Rows sums;
    const uint32_t *left, *right;
    int steps;
    float unit;
} Product;

static void multiply_plainly(const Product *product, ptrdiff_t row_stride, ptrdiff_t step_stride)
{
    for (ptrdiff_t row = 0; row < product->sums.count; row++) {
        int32_t sums[CHANNELS] = {0};
        for (ptrdiff_t step = 0; step < product->steps; step++) {
            /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): every step was packed. */
            uint32_t pair = product->left[row * row_stride + step * step_stride];
            const uint32_t *right = product->right + step * CHANNELS;
            for (int i = 0; i < CHANNELS; i++)
                sums[i] += (int16_t)pair * (int16_t)right[i] +
                           (int16_t)(pair >> 16) * (int16_t)(right[i] >> 16);
        }
        for (int i = 0; i < CHANNELS; i++)
            product->sums.first[row * product->sums.stride + i] += (float)sums[i] * product->unit;
    }
}

#ifdef TARGET_AVX2

enum { TILE_ROWS = 6, TILE_COLUMNS = 16 };

TARGET_AVX2 INLINED void multiply_rows(const Product *product, ptrdiff_t row_stride,
                                       ptrdiff_t step_stride, ptrdiff_t first, int count)
{
    for (ptrdiff_t column = 0; column < CHANNELS; column += TILE_COLUMNS) {
        __m256i sums[TILE_ROWS][2] = {0};
        const uint32_t *left = product->left + first * row_stride;
        const uint32_t *end = product->right + (ptrdiff_t)product->steps * CHANNELS;
        for (const uint32_t *right = product->right + column; right < end;
             right += CHANNELS, left += step_stride) {
            const __m256i *parts = (const __m256i *)right;
#pragma GCC unroll 6
            for (ptrdiff_t row = 0; row < count; row++) {
                /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): every step was packed. */
                __m256i pair = _mm256_set1_epi32((int)left[row * row_stride]);
                sums[row][0] = _mm256_add_epi32(sums[row][0], _mm256_madd_epi16(pair, parts[0]));
                sums[row][1] = _mm256_add_epi32(sums[row][1], _mm256_madd_epi16(pair, parts[1]));
                /* Keeps GCC from putting the additions off, and so running out of registers. */
                __asm__("" : "+x"(sums[row][0]), "+x"(sums[row][1]));
            }
        }
#pragma GCC unroll 12
        for (ptrdiff_t i = 0; i < (ptrdiff_t)count * 2; i++) {
            float *out =
                product->sums.first + (first + i / 2) * product->sums.stride + column + i % 2 * 8;
            __m256 more = _mm256_mul_ps(_mm256_cvtepi32_ps(sums[i / 2][i % 2]),
                                        _mm256_set1_ps(product->unit));
            _mm256_storeu_ps(out, _mm256_add_ps(_mm256_loadu_ps(out), more));
        }
    }
}

TARGET_AVX2 INLINED void multiply_tiles(Product product, ptrdiff_t row_stride,
                                        ptrdiff_t step_stride)
{
    int first = 0;
    for (; first + TILE_ROWS <= product.sums.count; first += TILE_ROWS)
        multiply_rows(&product, row_stride, step_stride, first, TILE_ROWS);
    int left = product.sums.count - first;
    if (left >= 4)
        multiply_rows(&product, row_stride, step_stride, first, 4);
    else if (left >= 2)
        multiply_rows(&product, row_stride, step_stride, first, 2);
    if (left % 2)
        multiply_rows(&product, row_stride, step_stride, product.sums.count - 1, 1);
}

TARGET_AVX2 static void multiply_avx2(const Product *product, bool transposed)
{
    if (transposed)
        multiply_tiles(*product, 1, LAYER_INPUTS);
    else
        multiply_tiles(*product, LAYER_INPUTS / 2, 1);
}

#endif

static void multiply(const Product *product, bool transposed)
{
#ifdef TARGET_AVX2
    if (graph_best_kernel() >= KERNEL_AVX2) {
        multiply_avx2(product, transposed);
        return;
    }
#endif
    multiply_plainly(product, transposed ? 1 : LAYER_INPUTS / 2, transposed ? LAYER_INPUTS : 1);
}

VECTORISED void matrix_add_product(Rows sums, Rows left, const PackedMatrix *right, int right_count)
{
    _Alignas(64) uint32_t pairs[MOST_NODES][LAYER_INPUTS / 2];
    int steps = right->depth / 2;
    float unit = unit_of(left.first, left.stride, left.count, right->depth);
    for (ptrdiff_t row = 0; row < left.count; row++) {
        const float *numbers = left.first + row * left.stride;
        pack(pairs[row], numbers, numbers + steps, steps, 1 / unit);
    }
    for (int i = 0; i < right_count; i++, sums.first += CHANNELS)
        multiply(&(Product){sums, pairs[0], right[i].pairs[0], steps, unit * right[i].unit}, false);
}

INLINED float pack_row_pairs(uint32_t *pairs, ptrdiff_t stride, Rows rows, int width)
{
    static const float ZEROS[LAYER_INPUTS];
    float unit = unit_of(rows.first, rows.stride, rows.count, width);
    for (ptrdiff_t row = 0; row < rows.count; row += 2) {
        const float *low = rows.first + row * rows.stride;
        pack(pairs + row / 2 * stride, low, row + 1 < rows.count ? low + rows.stride : ZEROS, width,
             1 / unit);
    }
    return unit;
}

VECTORISED void matrix_add_outer_product(Rows sums, Rows left, Rows right)
{
    _Alignas(64) uint32_t left_pairs[MOST_NODES / 2 * LAYER_INPUTS];
    _Alignas(64) uint32_t right_pairs[MOST_NODES / 2 * CHANNELS];
    float unit = pack_row_pairs(left_pairs, LAYER_INPUTS, left, sums.count) *
                 pack_row_pairs(right_pairs, CHANNELS, right, CHANNELS);
    multiply(&(Product){sums, left_pairs, right_pairs, (left.count + 1) / 2, unit}, true);
}
