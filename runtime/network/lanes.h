/* SIMD vectors for the networks' inner loops, and softmax. Every lane is worked out in the same
 * order on every processor, so that the choice of instructions never changes a result. */
#ifndef RUNTIME_NETWORK_LANES_H
#define RUNTIME_NETWORK_LANES_H

#include <string.h>

#include "runtime/base/common.h"

/* Compiles a function for AVX2 too, and picks one when the program starts. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

enum { FLOAT_LANES = 8, SHORT_LANES = 16, BYTE_LANES = 32, CACHE_LINE = 64 };

/* They may point into plain arrays, however those are aligned. */
typedef float FloatLanes __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t IntLanes __attribute__((vector_size(32), aligned(4), may_alias));
typedef int16_t ShortLanes __attribute__((vector_size(32), aligned(2), may_alias));
typedef uint8_t ByteLanes __attribute__((vector_size(32), aligned(1), may_alias));

#define LANES_SUM(v)                                                                               \
    ((((v)[0] + (v)[4]) + ((v)[1] + (v)[5])) + (((v)[2] + (v)[6]) + ((v)[3] + (v)[7])))

/* For a helper that must be compiled with the instructions of its VECTORISED caller. */
#define LANES_INLINE static inline __attribute__((always_inline))

LANES_INLINE void lanes_add_scaled(FloatLanes *totals, const FloatLanes *terms, float scale,
                                   int vectors)
{
#pragma GCC unroll 16
    for (int v = 0; v < vectors; v++)
        totals[v] += terms[v] * scale;
}

/* Turns weights into probabilities that go as exp(weight), and gives the logarithm of the sum that
 * they were divided by. Both arrays need room up to a multiple of FLOAT_LANES. */
float softmax(float *weights, int count, float *probabilities);

#endif
