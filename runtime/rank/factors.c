#include "runtime/rank/factors.h"

enum { FACTOR_VECTORS = FACTORS / SHORT_LANES, BLEND_VECTORS = BLENDS / FLOAT_LANES };

VECTORISED static float weigh(const Factors *factors, const uint16_t *facts, int count,
                              FactorTrace *trace)
{
    ShortLanes sums[FACTOR_VECTORS] = {0};
    for (int i = 0; i < count; i++) {
        const ShortLanes *row = (const ShortLanes *)factors->rows[facts[i]];
#pragma GCC unroll 16
        for (int v = 0; v < FACTOR_VECTORS; v++)
            sums[v] += row[v];
    }
#pragma GCC unroll 16
    for (int v = 0; v < FACTOR_VECTORS; v++)
        ((ShortLanes *)trace->sums)[v] = sums[v];

    uint8_t positive[FACTORS];
    int positives = positive_sums(trace, positive);
    FloatLanes blends[BLEND_VECTORS] = {0};
    for (int i = 0; i < positives; i++) {
        const FloatLanes *row = (const FloatLanes *)factors->mixing[positive[i]];
        float sum = trace->sums[positive[i]];
#pragma GCC unroll 16
        for (int v = 0; v < BLEND_VECTORS; v++)
            blends[v] += row[v] * sum;
    }

    FloatLanes total = {0};
#pragma GCC unroll 16
    for (int v = 0; v < BLEND_VECTORS; v++) {
        FloatLanes blend = blends[v] * (1.0F / FACTOR_UNIT) +
                           ((const FloatLanes *)factors->mixing[MIXING_OFFSETS])[v];
        blend = (FloatLanes)((IntLanes)blend & (blend > 0));
        ((FloatLanes *)trace->blends)[v] = blend;
        total += blend * ((const FloatLanes *)factors->mixing[MIXING_OUTPUT])[v];
    }
    return LANES_SUM(total);
}

float factors_weight(const Factors *factors, const uint16_t *facts, int count, FactorTrace *trace)
{
    return weigh(factors, facts, count, trace);
}
