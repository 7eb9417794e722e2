/* The graph network in floating point: the forward pass, which is the plain twin of the 8-bit one,
 * and backpropagation. */
#ifndef COMPILER_LEARN_FIGHTS_GRAPH_GRADIENT_H
#define COMPILER_LEARN_FIGHTS_GRAPH_GRADIENT_H

#include "compiler/learn/fights/matrix.h"

/* The weights as the products want them. Pack them again after each change. */
typedef struct {
    const GraphWeights *weights;
    PackedMatrix forward[GRAPH_LAYERS];
    PackedMatrix backward[GRAPH_LAYERS][2];
} PackedWeights;

void packed_weights_fill(PackedWeights *packed, const GraphWeights *weights);

/* A node's own activations and what it has gathered; or the two pools. */
typedef struct {
    _Alignas(64) float own[CHANNELS];
    float gathered[CHANNELS];
} NodeFloats;

/* What the forward pass leaves for the backward one. */
typedef struct {
    NodeFloats stream[RESIDUAL_BLOCKS + 1][NO_NODE + 1];
    NodeFloats hidden[RESIDUAL_BLOCKS][NO_NODE + 1];
    NodeFloats pools[RESIDUAL_BLOCKS + 1];
    float summary[CHANNELS];
    NodeFloats slopes[NO_NODE + 1];
    _Alignas(64) float residuals[MOST_NODES][CHANNELS];
    float sums[MOST_NODES][CHANNELS];
} GraphTrace;

/* The trace is zeroed before its first use. */
void graph_forward(const PackedWeights *packed, const Graph *graph, GraphTrace *trace,
                   GraphLogits *logits);
/* Adds to `gradient`, given the loss's slope at each logit. */
void graph_backward(const PackedWeights *packed, const Graph *graph, GraphTrace *trace,
                    const GraphLogits *slopes, GraphWeights *gradient);

#endif
