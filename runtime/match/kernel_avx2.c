#include "runtime/match/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,popcnt")))

_Static_assert(sizeof(Hit) == 8 && offsetof(Hit, anchor) == 4 && offsetof(Hit, color) == 6,
               "list_lanes builds each hit as one 64-bit number");

/* NOLINTBEGIN(portability-simd-intrinsics): kernel_portable.c is the portable twin. */
AVX2 static inline __m256i accepted(const Column *columns, const int16_t *steps,
                                    const uint8_t *view, int index)
{
    return _mm256_loadu_si256(
        (const void *)((const uint8_t *)&columns[index] + view[steps[index]]));
}

AVX2 static unsigned test_leaf(const Leaf *leaf, const uint8_t *view, Lanes *alive)
{
    const Column *columns = leaf_columns(leaf);
    const int16_t *steps = leaf->steps;
    __m256i lanes = _mm256_set1_epi8(-1);
    const Lanes *undecided = leaf_undecided(leaf);
    unsigned group = 0;
    do {
#pragma GCC unroll 8
        for (int i = 0; i < GROUP_COLUMNS; i++)
            lanes = _mm256_and_si256(lanes, accepted(columns, steps, view, i));
        columns += GROUP_COLUMNS;
        steps += GROUP_COLUMNS;
    } while (++group < leaf->groups &&
             !_mm256_testz_si256(lanes, undecided ? _mm256_loadu_si256((const void *)undecided++)
                                                  : lanes));
    _mm256_storeu_si256((void *)alive, lanes);
    return group;
}

/* Four hits at a time, wanted or not, since the end of a loop is a branch that is hard to predict.
 * A lane past the last reads into the leaf's columns, and its hit is not counted. */
AVX2 static size_t list_lanes(const Leaf *leaf, const Lanes *lanes, Hit run, Hit *hits)
{
    __m256i all = _mm256_loadu_si256((const void *)lanes);
    __m256i blank = _mm256_cmpeq_epi64(all, _mm256_setzero_si256());
    unsigned words = ~(unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(blank)) & 15;
    uint64_t own = (uint64_t)run.anchor << 32 | (uint64_t)run.color << 48;
    __m256i blank_hits = _mm256_set1_epi64x((long long)own);
    Hit *end = hits;
    for (; words; words &= words - 1) {
        const uint32_t *entries = leaf_entries(leaf) + 64 * _tzcnt_u32(words);
        uint64_t bits = lanes->words[_tzcnt_u32(words)];
        Hit *next = end;
        end += _mm_popcnt_u64(bits);
        for (; bits; next += 4) {
            long long four[4];
#pragma GCC unroll 4
            for (int i = 0; i < 4; i++, bits = _blsr_u64(bits))
                four[i] = entries[_tzcnt_u64(bits)];
            __m256i found = _mm256_set_epi64x(four[3], four[2], four[1], four[0]);
            __m256i swapped = _mm256_slli_epi64(found, 63);
            __m256i colors =
                _mm256_or_si256(_mm256_srli_epi64(swapped, 14), _mm256_srli_epi64(swapped, 15));
            __m256i shapes = _mm256_or_si256(_mm256_srli_epi64(found, 1), blank_hits);
            _mm256_storeu_si256((void *)next, _mm256_xor_si256(shapes, colors));
        }
    }
    return (size_t)(end - hits);
}
/* NOLINTEND(portability-simd-intrinsics) */

const Kernel *vector_kernel(void)
{
    static const Kernel kernel = {test_leaf, list_lanes};
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") ? &kernel : NULL;
}

#else

const Kernel *vector_kernel(void)
{
    return NULL;
}

#endif
