/* Trains one MoveNetwork in minibatches, by RMSProp. An embedding has one step size for all its
 * weights, and the dense layers also have momentum. */
#ifndef COMPILER_LEARN_RANKING_NETWORK_FIT_H
#define COMPILER_LEARN_RANKING_NETWORK_FIT_H

#include "runtime/base/random.h"
#include "runtime/rank/move_network.h"

/* It holds no pointers, so that a checkpoint is a copy of its bytes. */
typedef struct {
    _Alignas(CACHE_LINE) MoveNetwork network;
    float exact[FACT_COUNT][MOVE_HIDDEN1]; /* the embeddings before rounding */
    float embedding_squares[FACT_COUNT];   /* running means of squared gradients */
    float dense_squares[MOVE_DENSE_ROWS][MOVE_HIDDEN2];
    float dense_momenta[MOVE_DENSE_ROWS][MOVE_HIDDEN2];
    _Alignas(CACHE_LINE) float dense_transposed[MOVE_HIDDEN2][MOVE_HIDDEN1];
    uint32_t steps;
} NetworkFit;

/* Zeroed between steps. */
typedef struct {
    _Alignas(CACHE_LINE) float embeddings[FACT_COUNT][MOVE_HIDDEN1];
    float dense[MOVE_DENSE_ROWS][MOVE_HIDDEN2];
    bool touched[FACT_COUNT];
} NetworkGradient;

/* `fit` must be zeroed. */
void network_fit_start(NetworkFit *fit, Random *random);
/* Adds the gradient of `slope` times the output, whose forward pass `trace` holds. */
void network_fit_add_gradient(const NetworkFit *fit, const uint16_t *facts, int count,
                              const NetworkTrace *trace, float slope, NetworkGradient *gradient);
/* `rate_scale` falls from 1 to 0 in the course of learning. */
void network_fit_step(NetworkFit *fit, NetworkGradient *gradient, float rate_scale);

#endif
