#include "runtime/match/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,popcnt")))
#define AVX512 __attribute__((target("avx512f,popcnt")))

_Static_assert(sizeof(Hit) == 8 && offsetof(Hit, anchor) == 4 && offsetof(Hit, color) == 6,
               "list_lanes builds each hit as one 64-bit number");

/* NOLINTBEGIN(portability-simd-intrinsics): kernel_portable.c is the portable twin. */
AVX2 static inline __m256i load(const void *lanes)
{
    return _mm256_loadu_si256(lanes);
}

/* Reads one group of every leaf, then the next of those that are still in doubt, and so on. */
AVX2 static void test_leaves(LeafTest **tests, size_t count)
{
    for (unsigned group = 0; count; group++) {
        for (size_t i = 0; i < count; i++) {
            LeafTest *test = tests[i];
            const Column *columns = leaf_columns(test->leaf) + (size_t)group * GROUP_COLUMNS;
            const int16_t *steps = test->leaf->steps + (size_t)group * GROUP_COLUMNS;
            __m256i lanes = group ? load(&test->alive) : _mm256_set1_epi8(-1);
#pragma GCC unroll 8
            for (int k = 0; k < GROUP_COLUMNS; k++)
                lanes = _mm256_and_si256(lanes,
                                         load((const uint8_t *)&columns[k] + test->view[steps[k]]));
            _mm256_storeu_si256((void *)&test->alive, lanes);
            test->groups = group + 1;
            test->in_doubt = !_mm256_testz_si256(lanes, load(lanes_in_doubt(test, group + 1)));
        }
        /* Apart, since a load may have to wait for the address of every store before it. */
        size_t left = 0;
        for (size_t i = 0; i < count; i++) {
            LeafTest *test = tests[i];
            bool in_doubt = test->in_doubt;
            tests[left] = test;
            left += in_doubt;
        }
        count = left;
    }
}

static inline long long hit_bits(Hit run)
{
    return (long long)((uint64_t)run.anchor << 32 | (uint64_t)run.color << 48);
}

/* Eight hits at a time, wanted or not, since the end of a loop is a branch that is hard to predict.
 * A lane past the last reads into the leaf's columns, and its hit is not counted. */
AVX2 static size_t list_lanes(const LaneWord *words, size_t count, Hit *hits)
{
    Hit *end = hits;
    for (size_t i = 0; i < count; i++) {
        const uint32_t *entries = words[i].entries;
        __m256i blank_hits = _mm256_set1_epi64x(hit_bits(words[i].run));
        uint64_t bits = words[i].lanes;
        Hit *next = end;
        end += _mm_popcnt_u64(bits);
        while (bits) {
#pragma GCC unroll 2
            for (int half = 0; half < 2; half++, next += 4) {
                long long four[4];
#pragma GCC unroll 4
                for (int k = 0; k < 4; k++, bits = _blsr_u64(bits))
                    four[k] = entries[_tzcnt_u64(bits)];
                __m256i found = _mm256_set_epi64x(four[3], four[2], four[1], four[0]);
                __m256i swapped = _mm256_slli_epi64(found, 63);
                __m256i colors =
                    _mm256_or_si256(_mm256_srli_epi64(swapped, 14), _mm256_srli_epi64(swapped, 15));
                __m256i shapes = _mm256_or_si256(_mm256_srli_epi64(found, 1), blank_hits);
                _mm256_storeu_si256((void *)next, _mm256_xor_si256(shapes, colors));
            }
        }
    }
    return (size_t)(end - hits);
}

/* Sixteen lanes at a time are packed together, whichever of them are alive. */
AVX512 static size_t list_lanes_wide(const LaneWord *words, size_t count, Hit *hits)
{
    const __m512i low = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const __m512i high = _mm512_add_epi32(low, _mm512_set1_epi32(8));
    Hit *end = hits;
    for (size_t i = 0; i < count; i++) {
        __m512i own = _mm512_set1_epi32((int)(hit_bits(words[i].run) >> 32));
        __m512i other = _mm512_xor_si512(own, _mm512_set1_epi32((BLACK ^ WHITE) << 16));
#pragma GCC unroll 4
        for (int part = 0; part < 64; part += 16) {
            __mmask16 alive = (__mmask16)(words[i].lanes >> part);
            __m512i found = _mm512_mask_compress_epi32(
                own, alive, _mm512_maskz_loadu_epi32(alive, words[i].entries + part));
            __m512i runs = _mm512_mask_blend_epi32(
                _mm512_test_epi32_mask(found, _mm512_set1_epi32(1)), own, other);
            __m512i shapes = _mm512_srli_epi32(found, 1);
            _mm512_storeu_si512(end, _mm512_permutex2var_epi32(shapes, low, runs));
            _mm512_storeu_si512(end + 8, _mm512_permutex2var_epi32(shapes, high, runs));
            end += _mm_popcnt_u32(alive);
        }
    }
    return (size_t)(end - hits);
}
/* NOLINTEND(portability-simd-intrinsics) */

const Kernel *vector_kernel(MatcherPath widest)
{
    static const Kernel narrow = {test_leaves, list_lanes}, wide = {test_leaves, list_lanes_wide};
    if (widest < PATH_AVX2 || !__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi"))
        return NULL;
    return widest == PATH_AVX512 && __builtin_cpu_supports("avx512f") ? &wide : &narrow;
}

#else

const Kernel *vector_kernel(MatcherPath widest)
{
    (void)widest;
    return NULL;
}

#endif
