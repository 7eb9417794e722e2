/* A small neural network (docs/internals/training.md). Its inputs are on or off, and the same
 * number are always on. Each has a row of weights. The rows of those that are on are summed, the
 * sums are mixed into a few blends, and the blends make the one output. A negative sum or blend
 * counts for little. */
#ifndef RUNTIME_NETWORK_NETWORK_H
#define RUNTIME_NETWORK_NETWORK_H

#include "runtime/db/weights.h"
#include "runtime/network/lanes.h"

enum { NETWORK_SUMS = 32, NETWORK_BLENDS = 16 };

/* The rows of Network.mixing after those of the sums. */
enum { NETWORK_OFFSETS = NETWORK_SUMS, NETWORK_OUTPUT, NETWORK_MIXING_ROWS };

/* The keys of a network's two `weights` statements. */
#define NETWORK_MIXING_KEY "mixing"
#define NETWORK_INPUTS_KEY "inputs"

typedef struct {
    const char *segment;
    int inputs, on;
} NetworkShape;

/* Threads may share one. Free it with free(). */
typedef struct {
    NetworkShape shape;
    _Alignas(64) float mixing[NETWORK_MIXING_ROWS][NETWORK_BLENDS];
    float rows[][NETWORK_SUMS];
} Network;

/* With every weight 0. NULL when memory runs out. */
Network *network_new(NetworkShape shape);
/* The library's own, or else the standard database's. NULL on failure. */
Network *network_load(Library *library, NetworkShape shape, Error *error);

/* The hidden values, which backpropagation retraces. */
typedef struct {
    float sums[NETWORK_SUMS], blends[NETWORK_BLENDS];
} NetworkTrace;

/* The slope of a hidden value: 1 above 0, and a little below, so that it can never stop learning.
 */
#define NETWORK_SLOPES(values)                                                                     \
    (0.0625F + (FloatLanes)((IntLanes)((FloatLanes){0} + 0.9375F) & ((values) > 0)))

/* `on` lists the inputs that are on. The result is the same on every processor. */
float network_output(const Network *network, const uint16_t *on, NetworkTrace *trace);

/* Numbers the inputs while it lists those that are on: `Wiring wiring = {on};` */
typedef struct {
    uint16_t *next;
    int inputs;
} Wiring;

/* Turns on one of the next `range` inputs. */
static inline void wire(Wiring *wiring, int value, int range)
{
    *wiring->next++ = (uint16_t)(wiring->inputs + value);
    wiring->inputs += range;
}

/* The same for facts whose order does not matter, and which so share their inputs. */
static inline void wire_alike(Wiring *wiring, const int *values, int count, int range)
{
    for (int i = 0; i < count; i++)
        *wiring->next++ = (uint16_t)(wiring->inputs + values[i]);
    wiring->inputs += range;
}

/* A count on a scale that coarsens: 0, 1, 2, 3, 4-5, 6-7, 8-11, 12-15 and so on, below `grades`. */
static inline int grade(int count, int grades)
{
    int bits = 31 - __builtin_clz((unsigned)count | 2);
    return MIN(2 * (bits - 1) + (count >> (bits - 1)), grades - 1);
}

#endif
