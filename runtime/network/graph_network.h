/* A residual graph convolutional network with global pooling, a policy head and a value head. It is
 * trained in floating point and run in 8-bit integers, with the same result on every processor.
 *
 * A node starts as the sum of its features' embeddings. A layer reads the node's own channels and
 * its neighbours': half the sum of the near ones' first 32 channels, half the sum of the side ones'
 * next 16, and the largest of the near ones' last 16. Activations are ReLU, clipped just under 4.
 */
#ifndef RUNTIME_NETWORK_GRAPH_NETWORK_H
#define RUNTIME_NETWORK_GRAPH_NETWORK_H

#include "runtime/network/graph.h"

enum {
    CHANNELS = 64,
    LAYER_INPUTS = 2 * CHANNELS,
    SIDE_CHANNELS_START = 32,
    MAX_CHANNELS_START = 48,
    RESIDUAL_BLOCKS = 5,
    GRAPH_FEATURES = 1792,
    FOCUS_DIVISOR = 8,    /* of the sum over the nodes in focus */
    ACTIVATION_UNIT = 32, /* the integer that stands for an activation of 1 ... */
    TOP_ACTIVATION = 127, /* ... and the highest */
    WEIGHT_UNIT = 128,    /* likewise for a layer's weight, */
    TOP_WEIGHT = 127,     /* which training keeps within this */
};

/* Which move works, and which a person would play. */
typedef enum { HEAD_POLICY, HEAD_NATURAL, NODE_HEADS } NodeHead;
/* Whether the mover wins, and the policy's logit for a pass. */
typedef enum { HEAD_VALUE, HEAD_PASS, GRAPH_HEADS } GraphHead;

/* Each residual block has five layers, and one more sums up the graph for its heads. */
enum {
    LAYER_POOL,
    LAYER_FIRST,
    LAYER_SECOND = LAYER_FIRST + NODE_TYPES,
    BLOCK_LAYERS = LAYER_SECOND + NODE_TYPES,
    LAYER_SUMMARY = RESIDUAL_BLOCKS * BLOCK_LAYERS,
    GRAPH_LAYERS,
};

typedef struct {
    float embeddings[GRAPH_FEATURES][CHANNELS];
    float node_heads[NODE_HEADS][CHANNELS];
    float graph_heads[GRAPH_HEADS][CHANNELS];
    float biases[GRAPH_LAYERS][CHANNELS];
    float layers[GRAPH_LAYERS][LAYER_INPUTS][CHANNELS];
} GraphWeights;

/* The weights are also counted in rows of CHANNELS numbers. */
enum { GRAPH_WEIGHT_ROWS = sizeof(GraphWeights) / sizeof(float[CHANNELS]) };
#define FIRST_ROW(field) (offsetof(GraphWeights, field) / sizeof(float[CHANNELS]))

typedef struct {
    float nodes[NODE_HEADS][MOST_NODES];
    float whole[GRAPH_HEADS];
} GraphLogits;

typedef enum { KERNEL_PLAIN, KERNEL_AVX2, KERNEL_AVX512 } GraphKernel;

/* The quickest that this processor runs. It runs those listed before it too. */
GraphKernel graph_best_kernel(void);

/* Read-only, so threads may share one. */
typedef struct GraphNetwork GraphNetwork;

/* With no weights, all are 0. NULL when memory runs out. Free it with free(). */
GraphNetwork *graph_network_new(const GraphWeights *weights, GraphKernel kernel);
void graph_network_set_rows(GraphNetwork *network, size_t first, size_t count,
                            const float *numbers);
void graph_network_run(const GraphNetwork *network, const Graph *graph, GraphLogits *logits);

#endif
