/* The second look at a move: how the facts of its surroundings act together. Each fact has a row of
 * factors. The rows are summed, the positive sums are mixed into a few blends, and the positive
 * blends make one weight, which is added to the move's others. */
#ifndef RUNTIME_RANK_FACTORS_H
#define RUNTIME_RANK_FACTORS_H

#include "runtime/rank/surroundings.h"

enum {
    FACTORS = 64,
    BLENDS = 32,
    FACTOR_UNIT = 64, /* factors are whole numbers, and this many make 1 */
    LARGEST_FACTOR = INT16_MAX / MOST_FACTS,
};

/* The rows of Factors.mixing after those of the factors. */
enum { MIXING_OFFSETS = FACTORS, MIXING_OUTPUT, MIXING_ROWS };

/* Of one situation. */
typedef struct {
    int16_t rows[FACT_COUNT][FACTORS];
    float mixing[MIXING_ROWS][BLENDS];
} Factors;

/* The steps of the sum, which learning retraces. */
typedef struct {
    int16_t sums[FACTORS];
    float blends[BLENDS];
} FactorTrace;

float factors_weight(const Factors *factors, const uint16_t *facts, int count, FactorTrace *trace);

/* Lists the factors whose sums are positive, and gives their number. */
static inline int positive_sums(const FactorTrace *trace, uint8_t positive[FACTORS])
{
    int count = 0;
#pragma GCC unroll 16
    for (int i = 0; i < FACTORS; i++) {
        positive[count] = (uint8_t)i;
        count += trace->sums[i] > 0;
    }
    return count;
}

#endif
