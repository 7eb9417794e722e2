/* Gradient descent for the graph network: Muon (momentum, orthogonalised by Newton-Schulz steps)
 * for the layers, and Adam for the embeddings, biases and heads. */
#ifndef COMPILER_LEARN_FIGHTS_OPTIMISER_H
#define COMPILER_LEARN_FIGHTS_OPTIMISER_H

#include "runtime/base/random.h"
#include "runtime/network/graph_network.h"

typedef struct {
    _Alignas(64) GraphWeights weights;
    GraphWeights average; /* of the recent weights, which is what plays and is kept */
    GraphWeights momentum, variance;
    uint64_t steps;
} Optimiser;

/* Starts from `weights`, or at random if that is NULL. */
void optimiser_start(Optimiser *optimiser, const GraphWeights *weights, Random *random);
/* `rate` scales the usual learning rates. */
void optimiser_step(Optimiser *optimiser, const GraphWeights *gradient, float rate);

/* sums += more, which is then zeroed. */
void weights_move_into(GraphWeights *sums, GraphWeights *more);

#endif
