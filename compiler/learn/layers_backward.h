/* Backpropagation through the perceptron of runtime/network/layers.h, for every network. */
#ifndef COMPILER_LEARN_LAYERS_BACKWARD_H
#define COMPILER_LEARN_LAYERS_BACKWARD_H

#include "runtime/network/layers.h"

/* A network's dense matrix. A trainer that changes it only once a batch may keep a transposed copy
 * of the rows of hidden1, with which the units of hidden2 that are 0 can be skipped. */
typedef struct {
    const float *rows;
    const float *transposed; /* or NULL */
} DenseWeights;

/* Where a gradient is added: to that of a batch, or, for plain SGD, to the weights themselves. */
typedef struct {
    float *embeddings, *dense;
} GradientSink;

/* The deltas of hidden1's activations, from those of hidden2's sums. */
LANES_INLINE void deltas_of_hidden1(Layers layers, DenseWeights dense, const NetworkTrace *trace,
                                    const float *deltas2, FloatLanes *deltas1)
{
    if (dense.transposed) {
        uint8_t active[WIDEST_HIDDEN2];
        int count = active_units(layers, trace->hidden2, layers.hidden2, active);
        for (int i = 0; i < count; i++)
            lanes_add_scaled(deltas1,
                             (const FloatLanes *)&dense.transposed[active[i] * layers.hidden1],
                             deltas2[active[i]], layers.hidden1 / FLOAT_LANES);
        return;
    }
    for (int i = 0; i < layers.hidden1; i++) {
        const FloatLanes *row = (const FloatLanes *)&dense.rows[i * layers.hidden2];
        FloatLanes total = {0};
#pragma GCC unroll 16
        for (int v = 0; v < layers.hidden2 / FLOAT_LANES; v++)
            total += row[v] * ((const FloatLanes *)deltas2)[v];
        ((float *)deltas1)[i] = LANES_SUM(total);
    }
}

/* Adds `scale` times the gradient of the output. `trace` is of the forward pass with the `count`
 * inputs of `on`. Each weight is read before the sink's is written. */
LANES_INLINE void layers_backward(Layers layers, DenseWeights dense, const uint16_t *on, int count,
                                  const NetworkTrace *trace, float scale, GradientSink sink)
{
    const int vectors1 = layers.hidden1 / FLOAT_LANES, vectors2 = layers.hidden2 / FLOAT_LANES;
    const int biases = layers.hidden1 * vectors2, output = biases + vectors2;
    const FloatLanes *hidden2 = (const FloatLanes *)trace->hidden2;
    FloatLanes deltas2[WIDEST_HIDDEN2 / FLOAT_LANES], deltas1[WIDEST_HIDDEN1 / FLOAT_LANES] = {0};
#pragma GCC unroll 16
    for (int v = 0; v < vectors2; v++) {
        deltas2[v] = ((const FloatLanes *)dense.rows)[output + v] * scale;
        scale_by_slope(layers, &deltas2[v], &hidden2[v]);
    }
    deltas_of_hidden1(layers, dense, trace, (const float *)deltas2, deltas1);
#pragma GCC unroll 16
    for (int v = 0; v < vectors1; v++)
        scale_by_slope(layers, &deltas1[v], (const FloatLanes *)trace->hidden1 + v);

    for (int i = 0; i < count; i++)
        lanes_add_scaled((FloatLanes *)sink.embeddings + on[i] * vectors1, deltas1, 1, vectors1);
    FloatLanes *rows = (FloatLanes *)sink.dense;
    uint8_t active[WIDEST_HIDDEN1];
    int active_count = active_units(layers, trace->hidden1, layers.hidden1, active);
    for (int i = 0; i < active_count; i++)
        lanes_add_scaled(&rows[active[i] * vectors2], deltas2, trace->hidden1[active[i]], vectors2);
    lanes_add_scaled(&rows[biases], deltas2, 1, vectors2);
    lanes_add_scaled(&rows[output], hidden2, scale, vectors2);
}

#endif
