#include "runtime/network/graph_layer.h"

#include <string.h>

#ifdef TARGET_AVX2
#include <immintrin.h>
#endif

enum { INPUT_GROUPS = LAYER_INPUTS / INPUT_GROUP };

static inline const uint8_t *input_group(const NodeBytes *node, int group)
{
    return (const uint8_t *)node + (ptrdiff_t)group * INPUT_GROUP;
}

static inline int16_t saturate(int sum)
{
    return (int16_t)MIN(MAX(sum, INT16_MIN), INT16_MAX);
}

void layer_run_plain(const LayerCall *call)
{
    for (int node = 0; node < call->count; node++) {
        int16_t halves[CHANNELS][2] = {{0}};
        for (int group = 0; group < INPUT_GROUPS; group++) {
            const uint8_t *in = input_group(&call->inputs[node], group);
            for (int channel = 0; channel < CHANNELS; channel++) {
                const int8_t *by = call->layer->weights[group][channel];
                halves[channel][0] = saturate(halves[channel][0] + in[0] * by[0] + in[1] * by[1]);
                halves[channel][1] = saturate(halves[channel][1] + in[2] * by[2] + in[3] * by[3]);
            }
        }
        for (int channel = 0; channel < CHANNELS; channel++) {
            int32_t sum = call->biases[channel] + halves[channel][0] + halves[channel][1];
            if (call->residuals)
                sum = call->residuals[node].channels[channel] += sum;
            call->outputs[node].own[channel] = activate_sum(sum);
        }
    }
}

#ifdef TARGET_AVX2

/* Six nodes by sixteen channels fill the registers. */
enum { TILE_NODES = 6, TILE_PARTS = 2, PARTS = CHANNELS / 8, WEIGHT_BITS = 7 };
_Static_assert(1 << WEIGHT_BITS == WEIGHT_UNIT, "activation divides by shifting");

#define INLINED_AVX2 TARGET_AVX2 static inline __attribute__((always_inline))

INLINED_AVX2 void multiply_tile(const ByteLayer *layer, const NodeBytes *inputs, int count,
                                int part, __m256i (*halves)[PARTS])
{
    __m256i sums[TILE_NODES][TILE_PARTS] = {0};
#pragma GCC unroll 2
    for (int group = 0; group < INPUT_GROUPS; group++) {
        const __m256i *weights = (const __m256i *)layer->weights[group] + part;
#pragma GCC unroll 6
        for (int node = 0; node < count; node++) {
            int32_t four;
            memcpy(&four, input_group(&inputs[node], group), sizeof four);
            __m256i in = _mm256_set1_epi32(four);
            sums[node][0] = _mm256_adds_epi16(sums[node][0], _mm256_maddubs_epi16(in, weights[0]));
            sums[node][1] = _mm256_adds_epi16(sums[node][1], _mm256_maddubs_epi16(in, weights[1]));
            /* Keeps GCC from putting the additions off, and so running out of registers. */
            __asm__("" : "+x"(sums[node][0]), "+x"(sums[node][1]));
        }
    }
#pragma GCC unroll 6
    for (int node = 0; node < count; node++) {
        halves[node][part] = sums[node][0];
        halves[node][part + 1] = sums[node][1];
    }
}

INLINED_AVX2 void finish_node(const LayerCall *call, int node, const __m256i *halves)
{
#pragma GCC unroll 2
    for (int first = 0; first < PARTS; first += 4) {
        __m256i sums[4];
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            sums[i] =
                _mm256_add_epi32(_mm256_madd_epi16(halves[first + i], _mm256_set1_epi16(1)),
                                 _mm256_loadu_si256((const __m256i *)call->biases + first + i));
            if (call->residuals) {
                __m256i *residual = (__m256i *)call->residuals[node].channels + first + i;
                *residual = sums[i] = _mm256_add_epi32(sums[i], *residual);
            }
        }
        /* Packing saturates, and deals the four parts out in turn, which the last step undoes. */
        const __m256i rounding_shift = _mm256_set1_epi16(1 << (15 - WEIGHT_BITS));
        __m256i low = _mm256_mulhrs_epi16(_mm256_packs_epi32(sums[0], sums[1]), rounding_shift);
        __m256i high = _mm256_mulhrs_epi16(_mm256_packs_epi32(sums[2], sums[3]), rounding_shift);
        __m256i bytes = _mm256_max_epi8(_mm256_packs_epi16(low, high), _mm256_setzero_si256());
        _mm256_store_si256(
            (__m256i *)call->outputs[node].own + first / 4,
            _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
    }
}

INLINED_AVX2 void run_nodes(const LayerCall *call, int first, int count)
{
    __m256i halves[TILE_NODES][PARTS];
    for (int part = 0; part < PARTS; part += TILE_PARTS)
        multiply_tile(call->layer, call->inputs + first, count, part, halves);
    for (int node = 0; node < count; node++)
        finish_node(call, first + node, halves[node]);
}

TARGET_AVX2 void layer_run_avx2(const LayerCall *call)
{
    const LayerCall copy = *call; /* which the stores cannot alias */
    int first = 0;
    for (; first + TILE_NODES <= copy.count; first += TILE_NODES)
        run_nodes(&copy, first, TILE_NODES);
    int left = copy.count - first;
    if (left >= 4)
        run_nodes(&copy, first, 4);
    else if (left >= 2)
        run_nodes(&copy, first, 2);
    if (left % 2)
        run_nodes(&copy, copy.count - 1, 1);
}

/* With twice the registers, each twice as wide, six nodes fit with all their channels. */
enum { WIDE_PARTS = CHANNELS / 16 };

#define INLINED_AVX512 TARGET_AVX512 static inline __attribute__((always_inline))

INLINED_AVX512 void finish_wide_node(const LayerCall *call, int node, const __m512i *halves)
{
    __m512i sums[WIDE_PARTS];
#pragma GCC unroll 4
    for (int i = 0; i < WIDE_PARTS; i++) {
        sums[i] = _mm512_add_epi32(_mm512_madd_epi16(halves[i], _mm512_set1_epi16(1)),
                                   _mm512_loadu_si512((const __m512i *)call->biases + i));
        if (call->residuals) {
            __m512i *residual = (__m512i *)call->residuals[node].channels + i;
            *residual = sums[i] = _mm512_add_epi32(sums[i], *residual);
        }
    }
    const __m512i rounding_shift = _mm512_set1_epi16(1 << (15 - WEIGHT_BITS));
    __m512i low = _mm512_mulhrs_epi16(_mm512_packs_epi32(sums[0], sums[1]), rounding_shift);
    __m512i high = _mm512_mulhrs_epi16(_mm512_packs_epi32(sums[2], sums[3]), rounding_shift);
    __m512i bytes = _mm512_max_epi8(_mm512_packs_epi16(low, high), _mm512_setzero_si512());
    const __m512i order = _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    _mm512_store_si512(call->outputs[node].own, _mm512_permutexvar_epi32(order, bytes));
}

INLINED_AVX512 void run_wide_nodes(const LayerCall *call, int first, int count)
{
    __m512i halves[TILE_NODES][WIDE_PARTS] = {0};
    for (int group = 0; group < INPUT_GROUPS; group++) {
        const __m512i *weights = (const __m512i *)call->layer->weights[group];
#pragma GCC unroll 6
        for (int node = 0; node < count; node++) {
            int32_t four;
            memcpy(&four, input_group(&call->inputs[first + node], group), sizeof four);
            __m512i in = _mm512_set1_epi32(four);
#pragma GCC unroll 4
            for (int part = 0; part < WIDE_PARTS; part++) {
                __m512i sum =
                    _mm512_adds_epi16(halves[node][part], _mm512_maddubs_epi16(in, weights[part]));
                __asm__("" : "+v"(sum));
                halves[node][part] = sum;
            }
        }
    }
#pragma GCC unroll 6
    for (int node = 0; node < count; node++)
        finish_wide_node(call, first + node, halves[node]);
}

TARGET_AVX512 void layer_run_avx512(const LayerCall *call)
{
    const LayerCall copy = *call;
    int first = 0;
    for (; first + TILE_NODES <= copy.count; first += TILE_NODES)
        run_wide_nodes(&copy, first, TILE_NODES);
    int left = copy.count - first;
    if (left >= 4)
        run_wide_nodes(&copy, first, 4);
    else if (left >= 2)
        run_wide_nodes(&copy, first, 2);
    if (left % 2)
        run_wide_nodes(&copy, copy.count - 1, 1);
}

#endif
