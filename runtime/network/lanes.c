#include "runtime/network/lanes.h"

#include <math.h>

/* No move is rated further than this below the best, so that no probability rounds to zero. */
#define WIDEST_GAP 60.0F
#define LOG2_E 1.44269504F

VECTORISED static float exponentiate(const float *weights, int count, float top, float *powers)
{
    enum { EXPONENT_BIAS = 127, MANTISSA_BITS = 23 };
    const FloatLanes lowest = (FloatLanes){0} - WIDEST_GAP;
    FloatLanes sum = {0};
    for (int i = 0; i < count; i += FLOAT_LANES) {
        FloatLanes gap = *(const FloatLanes *)&weights[i] - top;
        IntLanes within = gap > lowest;
        gap = (FloatLanes)(((IntLanes)gap & within) | ((IntLanes)lowest & ~within));
        /* 2 to the nearest whole power, times a series for the remainder. */
        IntLanes whole = __builtin_convertvector(gap * LOG2_E - 0.5F, IntLanes);
        FloatLanes x = gap - __builtin_convertvector(whole, FloatLanes) * (1 / LOG2_E);
        FloatLanes series = 1 + x * (1 + x * (0.5F + x * (1.0F / 6 + x * (1.0F / 24))));
        FloatLanes power = series * (FloatLanes)((whole + EXPONENT_BIAS) << MANTISSA_BITS);
        *(FloatLanes *)&powers[i] = power;
        sum += power;
    }
    float total = LANES_SUM(sum);
    for (int i = 0; i < count; i += FLOAT_LANES)
        *(FloatLanes *)&powers[i] *= 1 / total;
    return total;
}

float softmax(float *weights, int count, float *probabilities)
{
    if (count == 0)
        return 0;
    float top = weights[0];
    for (int i = 1; i < count; i++)
        top = MAX(top, weights[i]);
    for (int i = count; i % FLOAT_LANES; i++)
        weights[i] = -INFINITY;
    return top + logf(exponentiate(weights, count, top, probabilities));
}
