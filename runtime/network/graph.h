/* The input of a graph neural network: nodes of two types, each with a few one-hot features and two
 * lists of neighbours. The network gives a logit for each node of the first type. */
#ifndef RUNTIME_NETWORK_GRAPH_H
#define RUNTIME_NETWORK_GRAPH_H

#include "runtime/base/common.h"

enum {
    NODE_TYPES = 2,
    MOST_NODES = 240,
    NO_NODE = 255, /* pads a list of neighbours */
    NODE_FEATURES = 10,
    NO_FEATURE = 0, /* pads a list of features */
    ROW_NEIGHBOURS = 4,
    MOST_NEIGHBOUR_ROWS = 2 * MOST_NODES,
};

/* Up to four neighbours of each sort. A node with more has further rows. */
typedef struct {
    uint8_t near[ROW_NEIGHBOURS], side[ROW_NEIGHBOURS];
    uint8_t node;
} NeighbourRow;

typedef struct {
    int first_count; /* the nodes of the first type, which come first */
    int node_count;
    int row_count; /* row i belongs to node i, and the further rows follow */
    uint16_t features[MOST_NODES][NODE_FEATURES];
    bool in_focus[MOST_NODES]; /* these are summed up for the whole graph */
    NeighbourRow rows[MOST_NEIGHBOUR_ROWS];
} Graph;

#endif
