/* The small network of ownership: the perceptron of layers.h with leaky ReLUs, and
 * one-hot inputs of which the same number are always on. */
#ifndef RUNTIME_NETWORK_NETWORK_H
#define RUNTIME_NETWORK_NETWORK_H

#include "runtime/db/weights.h"
#include "runtime/network/layers.h"

/* Set by hand. Stored networks depend on all three. */
enum { NETWORK_HIDDEN1 = 32, NETWORK_HIDDEN2 = 16 };
#define NETWORK_LAYERS ((Layers){NETWORK_HIDDEN1, NETWORK_HIDDEN2, .leak = 0.0625F})

/* The rows of Network.dense after those of hidden1. */
enum { NETWORK_BIASES = NETWORK_HIDDEN1, NETWORK_OUTPUT, NETWORK_DENSE_ROWS };

/* The keys of a network's two `weights` statements. */
#define NETWORK_DENSE_KEY "mixing"
#define NETWORK_EMBEDDINGS_KEY "inputs"

typedef struct {
    const char *segment;
    int inputs, on;
} NetworkShape;

/* Threads may share one. Free it with free(). */
typedef struct {
    NetworkShape shape;
    _Alignas(64) float dense[NETWORK_DENSE_ROWS][NETWORK_HIDDEN2];
    float embeddings[][NETWORK_HIDDEN1];
} Network;

/* With every weight 0. NULL when memory runs out. */
Network *network_new(NetworkShape shape);
/* The library's own, or else the standard database's. NULL on failure. */
Network *network_load(Library *library, NetworkShape shape, Error *error);

/* `on` lists the inputs that are on. The result is the same on every processor. */
float network_output(const Network *network, const uint16_t *on, NetworkTrace *trace);

/* Numbers the inputs while it lists those that are on: `OneHot wiring = {on};` */
typedef struct {
    uint16_t *next;
    int inputs;
} OneHot;

/* Turns on one of the next `range` inputs. */
static inline void one_hot_add(OneHot *one_hot, int value, int range)
{
    *one_hot->next++ = (uint16_t)(one_hot->inputs + value);
    one_hot->inputs += range;
}

/* The same for facts whose order does not matter, and which so share their inputs. */
static inline void one_hot_add_unordered(OneHot *one_hot, const int *values, int count, int range)
{
    for (int i = 0; i < count; i++)
        *one_hot->next++ = (uint16_t)(one_hot->inputs + values[i]);
    one_hot->inputs += range;
}

/* A count on a scale that coarsens: 0, 1, 2, 3, 4-5, 6-7, 8-11, 12-15 and so on, below `grades`. */
static inline int grade(int count, int grades)
{
    int bits = 31 - __builtin_clz((unsigned)count | 2);
    return MIN(2 * (bits - 1) + (count >> (bits - 1)), grades - 1);
}

#endif
