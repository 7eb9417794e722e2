/* The network that rescores a shortlisted move from the facts of its surroundings: the perceptron
 * of layers.h with plain ReLUs. Its output is added to the move's linear score. The embeddings are
 * quantised to 16 bits, which halves the work of summing them. */
#ifndef RUNTIME_RANK_MOVE_NETWORK_H
#define RUNTIME_RANK_MOVE_NETWORK_H

#include "runtime/network/layers.h"
#include "runtime/rank/surroundings.h"

/* Set by hand. Stored models depend on them. */
enum {
    MOVE_HIDDEN1 = 64,
    MOVE_HIDDEN2 = 32,
    EMBEDDING_UNIT = 64, /* embeddings are whole numbers, and this many make 1 */
    LARGEST_EMBEDDING = INT16_MAX / MOST_FACTS,
};
#define MOVE_LAYERS ((Layers){MOVE_HIDDEN1, MOVE_HIDDEN2, .leak = 0})

/* The rows of MoveNetwork.dense after those of hidden1. */
enum { MOVE_BIASES = MOVE_HIDDEN1, MOVE_OUTPUT, MOVE_DENSE_ROWS };

/* Of one MoveClass. */
typedef struct {
    int16_t embeddings[FACT_COUNT][MOVE_HIDDEN1];
    float dense[MOVE_DENSE_ROWS][MOVE_HIDDEN2];
} MoveNetwork;

float move_network_output(const MoveNetwork *network, const uint16_t *facts, int count,
                          NetworkTrace *trace);

#endif
