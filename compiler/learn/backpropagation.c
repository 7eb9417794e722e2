#include "compiler/learn/backpropagation.h"

#include <math.h>

enum { SUM_VECTORS = NETWORK_SUMS / FLOAT_LANES, BLEND_VECTORS = NETWORK_BLENDS / FLOAT_LANES };

/* A sum of `terms` of these weights then lies near 1 at most. */
static void scatter(float *weights, int count, int terms, Random *random)
{
    for (int i = 0; i < count; i++)
        weights[i] = (float)((2 * random_fraction(random) - 1) * sqrt(2.0 / terms));
}

Network *network_at_random(NetworkShape shape, Random *random)
{
    enum { CALM = 8 }; /* keeps the weights of an input that is seldom on from mattering */
    Network *network = network_new(shape);
    if (!network)
        return NULL;
    for (int i = 0; i < shape.inputs; i++)
        scatter(network->rows[i], NETWORK_SUMS, CALM * shape.on, random);
    for (int i = 0; i < NETWORK_SUMS; i++)
        scatter(network->mixing[i], NETWORK_BLENDS, NETWORK_SUMS / 2, random);
    scatter(network->mixing[NETWORK_OUTPUT], NETWORK_BLENDS, NETWORK_BLENDS, random);
    return network;
}

VECTORISED static void adjust(Network *network, const uint16_t *on, const NetworkTrace *trace,
                              float step)
{
    FloatLanes blend_steps[BLEND_VECTORS];
#pragma GCC unroll 16
    for (int v = 0; v < BLEND_VECTORS; v++) {
        FloatLanes blend = ((const FloatLanes *)trace->blends)[v];
        FloatLanes *output = &((FloatLanes *)network->mixing[NETWORK_OUTPUT])[v];
        blend_steps[v] = *output * step * NETWORK_SLOPES(blend);
        *output += blend * step;
        ((FloatLanes *)network->mixing[NETWORK_OFFSETS])[v] += blend_steps[v];
    }

    float sum_steps[NETWORK_SUMS];
    for (int i = 0; i < NETWORK_SUMS; i++) {
        FloatLanes *row = (FloatLanes *)network->mixing[i], total = {0};
#pragma GCC unroll 16
        for (int v = 0; v < BLEND_VECTORS; v++) {
            total += row[v] * blend_steps[v];
            row[v] += blend_steps[v] * trace->sums[i];
        }
        sum_steps[i] = LANES_SUM(total);
    }

    for (int v = 0; v < SUM_VECTORS; v++) {
        FloatLanes sums = ((const FloatLanes *)trace->sums)[v];
        FloatLanes steps = ((FloatLanes *)sum_steps)[v] * NETWORK_SLOPES(sums);
        for (int i = 0; i < network->shape.on; i++)
            ((FloatLanes *)network->rows[on[i]])[v] += steps;
    }
}

void network_adjust(Network *network, const uint16_t *on, const NetworkTrace *trace, float step)
{
    adjust(network, on, trace, step);
}
