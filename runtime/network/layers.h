/* The forward pass of the multilayer perceptron that all of Katachi's networks are
 * (docs/internals/training.md):
 *
 *     binary inputs -> hidden1 -> hidden2 -> one output
 *
 * Few inputs are on, so hidden1 is the sum of their embeddings. Both hidden layers are ReLUs, plain
 * or leaky. These functions are inlined with a constant Layers, so that each network gets loops of
 * its own size. */
#ifndef RUNTIME_NETWORK_LAYERS_H
#define RUNTIME_NETWORK_LAYERS_H

#include "runtime/network/lanes.h"

enum { WIDEST_HIDDEN1 = 64, WIDEST_HIDDEN2 = 32 };

/* The weights after the embeddings are one matrix, `dense`, of hidden2 columns. It has a row for
 * each unit of hidden1, then a row of biases, then a row of output weights. */
typedef struct {
    int hidden1, hidden2; /* units: multiples of 2 * FLOAT_LANES */
    float leak;           /* the ReLU's slope below 0 */
} Layers;

/* The activations of one forward pass, which backpropagation needs. */
typedef struct {
    float hidden1[WIDEST_HIDDEN1], hidden2[WIDEST_HIDDEN2];
} NetworkTrace;

/* Multiplies `values` by the slope of the ReLU at `at`. With the same for both, it is the ReLU. */
LANES_INLINE void scale_by_slope(Layers layers, FloatLanes *values, const FloatLanes *at)
{
    IntLanes positive = *at > 0;
    if (layers.leak == 0)
        *values = (FloatLanes)((IntLanes)*values & positive);
    else
        *values *=
            layers.leak + (FloatLanes)((IntLanes)((FloatLanes){0} + (1 - layers.leak)) & positive);
}

/* Lists the units that pass something on, and gives their number. With a leak, all do. */
LANES_INLINE int active_units(Layers layers, const float *units, int count, uint8_t *active)
{
    int found = 0;
#pragma GCC unroll 64
    for (int i = 0; i < count; i++) {
        active[found] = (uint8_t)i;
        found += layers.leak != 0 || units[i] > 0;
    }
    return found;
}

/* Goes on from the summed embeddings in trace->hidden1, and gives the output. */
LANES_INLINE float layers_forward(Layers layers, const float *dense, NetworkTrace *trace)
{
    const int vectors = layers.hidden2 / FLOAT_LANES;
    const FloatLanes *rows = (const FloatLanes *)dense;
    FloatLanes *hidden1 = (FloatLanes *)trace->hidden1;
#pragma GCC unroll 16
    for (int v = 0; v < layers.hidden1 / FLOAT_LANES; v++)
        scale_by_slope(layers, &hidden1[v], &hidden1[v]);

    FloatLanes even[WIDEST_HIDDEN2 / FLOAT_LANES] = {0}, odd[WIDEST_HIDDEN2 / FLOAT_LANES] = {0};
    if (layers.leak == 0) {
        /* About half the units are 0, and are skipped. */
        uint8_t active[WIDEST_HIDDEN1];
        int count = active_units(layers, trace->hidden1, layers.hidden1, active);
        for (int i = 0; i < count; i++)
            lanes_add_scaled(even, &rows[active[i] * vectors], trace->hidden1[active[i]], vectors);
    } else {
        /* Two running totals, so that an addition need not wait for the one before. */
        for (int i = 0; i < layers.hidden1; i += 2) {
            lanes_add_scaled(even, &rows[i * vectors], trace->hidden1[i], vectors);
            lanes_add_scaled(odd, &rows[(i + 1) * vectors], trace->hidden1[i + 1], vectors);
        }
    }

    const FloatLanes *biases = &rows[layers.hidden1 * vectors], *output = biases + vectors;
    FloatLanes total = {0};
#pragma GCC unroll 16
    for (int v = 0; v < vectors; v++) {
        FloatLanes hidden2 = even[v] + odd[v] + biases[v];
        scale_by_slope(layers, &hidden2, &hidden2);
        ((FloatLanes *)trace->hidden2)[v] = hidden2;
        total += hidden2 * output[v];
    }
    return LANES_SUM(total);
}

#endif
