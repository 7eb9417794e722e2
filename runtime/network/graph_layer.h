/* One layer of the graph network in 8-bit integers, for each instruction set. */
#ifndef RUNTIME_NETWORK_GRAPH_LAYER_H
#define RUNTIME_NETWORK_GRAPH_LAYER_H

#include "runtime/network/graph_network.h"

#if defined(__x86_64__)
#define TARGET_AVX2 __attribute__((target("avx2")))
#define TARGET_AVX512 __attribute__((target("avx512f,avx512bw")))
#endif

/* Inputs are taken four at a time. The first two of each four are summed in 16 bits, and so are the
 * last two, which is much quicker than 32. Such a sum saturates at 8, twice the highest activation.
 * A trained network gets that far about once a position, so it must not wrap round. */
enum { INPUT_GROUP = 4 };

typedef struct {
    _Alignas(64) int8_t weights[LAYER_INPUTS / INPUT_GROUP][CHANNELS][INPUT_GROUP];
    int32_t biases[CHANNELS];
} ByteLayer;

/* A node's own activations, then what it has gathered. */
typedef struct {
    _Alignas(64) uint8_t own[CHANNELS];
    uint8_t gathered[CHANNELS];
} NodeBytes;

/* Sums before activation, in units of 1 / (ACTIVATION_UNIT * WEIGHT_UNIT). */
typedef struct {
    _Alignas(64) int32_t channels[CHANNELS];
} NodeSums;

typedef struct {
    const ByteLayer *layer;
    const int32_t *biases;
    const NodeBytes *inputs;
    NodeSums *residuals; /* if set, the layer adds to these, and activates the total */
    NodeBytes *outputs;
    int count;
} LayerCall;

static inline uint8_t activate_sum(int32_t sum)
{
    return (uint8_t)MIN(MAX(sum + WEIGHT_UNIT / 2, 0) / WEIGHT_UNIT, TOP_ACTIVATION);
}

void layer_run_plain(const LayerCall *call);
#ifdef TARGET_AVX2
void layer_run_avx2(const LayerCall *call);
void layer_run_avx512(const LayerCall *call);
#endif

#endif
