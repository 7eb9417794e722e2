#include "runtime/network/graph_network.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/network/graph_layer.h"

/* Embeddings and heads are kept in 16 bits, in this unit. */
enum { FINE_UNIT = 1024, SUM_UNIT = ACTIVATION_UNIT * WEIGHT_UNIT };

/* The whole pass is compiled once for each instruction set. */
#define INLINED static inline __attribute__((always_inline))

struct GraphNetwork {
    ByteLayer layers[GRAPH_LAYERS];
    int16_t embeddings[GRAPH_FEATURES][CHANNELS];
    int16_t node_heads[NODE_HEADS][CHANNELS];
    int16_t graph_heads[GRAPH_HEADS][CHANNELS];
    GraphKernel kernel;
};

typedef void LayerRunner(const LayerCall *call);

GraphKernel graph_best_kernel(void)
{
#ifdef TARGET_AVX2
    if (__builtin_cpu_supports("avx512bw"))
        return KERNEL_AVX512;
    if (__builtin_cpu_supports("avx2"))
        return KERNEL_AVX2;
#endif
    return KERNEL_PLAIN;
}

static inline int32_t quantise(float weight, float unit, float limit)
{
    float scaled = weight * unit;
    scaled = scaled < limit ? scaled : limit;
    scaled = scaled > -limit ? scaled : -limit;
    return (int32_t)(scaled + limit + 0.5F) - (int32_t)limit;
}

static void quantise_row(int16_t *to, const float *from, float limit)
{
    for (int channel = 0; channel < CHANNELS; channel++)
        to[channel] = (int16_t)quantise(from[channel], FINE_UNIT, limit);
}

static void set_row(GraphNetwork *network, size_t row, const float *restrict from)
{
    enum { TOP_EMBEDDING = INT16_MAX / NODE_FEATURES, TOP_BIAS = 64 * SUM_UNIT };
    if (row >= FIRST_ROW(layers)) {
        size_t input = (row - FIRST_ROW(layers)) % LAYER_INPUTS;
        ByteLayer *layer = &network->layers[(row - FIRST_ROW(layers)) / LAYER_INPUTS];
        int8_t bytes[CHANNELS];
        for (int channel = 0; channel < CHANNELS; channel++)
            bytes[channel] = (int8_t)quantise(from[channel], WEIGHT_UNIT, TOP_WEIGHT);
        for (int channel = 0; channel < CHANNELS; channel++)
            layer->weights[input / INPUT_GROUP][channel][input % INPUT_GROUP] = bytes[channel];
    } else if (row >= FIRST_ROW(biases)) {
        for (int channel = 0; channel < CHANNELS; channel++)
            network->layers[row - FIRST_ROW(biases)].biases[channel] =
                quantise(from[channel], SUM_UNIT, TOP_BIAS);
    } else if (row >= FIRST_ROW(graph_heads)) {
        quantise_row(network->graph_heads[row - FIRST_ROW(graph_heads)], from, INT16_MAX);
    } else if (row >= FIRST_ROW(node_heads)) {
        quantise_row(network->node_heads[row - FIRST_ROW(node_heads)], from, INT16_MAX);
    } else if (row != NO_FEATURE) {
        quantise_row(network->embeddings[row], from, TOP_EMBEDDING);
    }
}

void graph_network_set_rows(GraphNetwork *network, size_t first, size_t count, const float *numbers)
{
    for (size_t row = 0; row < count; row++)
        set_row(network, first + row, numbers + row * CHANNELS);
}

GraphNetwork *graph_network_new(const GraphWeights *weights, GraphKernel kernel)
{
    GraphNetwork *network = aligned_alloc(_Alignof(GraphNetwork), sizeof *network);
    if (!network)
        return NULL;
    memset(network, 0, sizeof *network);
    network->kernel = kernel;
    if (weights)
        graph_network_set_rows(network, 0, GRAPH_WEIGHT_ROWS, (const float *)weights);
    return network;
}

INLINED void embed(const GraphNetwork *network, const uint16_t *features, NodeSums *restrict sums,
                   uint8_t *restrict own)
{
    int16_t total[CHANNELS] = {0};
#pragma GCC unroll 10
    for (int i = 0; i < NODE_FEATURES; i++) {
        const int16_t *embedding = network->embeddings[features[i]];
        for (int channel = 0; channel < CHANNELS; channel++)
            total[channel] = (int16_t)(total[channel] + embedding[channel]);
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
        sums->channels[channel] = total[channel] * (SUM_UNIT / FINE_UNIT);
        own[channel] = activate_sum(sums->channels[channel]);
    }
}

INLINED void half_sum(uint8_t *restrict to, const NodeBytes *nodes, const uint8_t *four, int from,
                      int count)
{
    const uint8_t *a = nodes[four[0]].own + from;
    const uint8_t *b = nodes[four[1]].own + from;
    const uint8_t *c = nodes[four[2]].own + from;
    const uint8_t *d = nodes[four[3]].own + from;
    for (int i = 0; i < count; i++) {
        uint8_t half = (uint8_t)(((uint8_t)(a[i] + b[i]) + (uint8_t)(c[i] + d[i]) + 1) >> 1);
        to[from + i] = MIN(half, TOP_ACTIVATION);
    }
}

INLINED void gather_row(uint8_t *restrict to, const NodeBytes *nodes, const NeighbourRow *row)
{
    half_sum(to, nodes, row->near, 0, SIDE_CHANNELS_START);
    half_sum(to, nodes, row->side, SIDE_CHANNELS_START, MAX_CHANNELS_START - SIDE_CHANNELS_START);
    const uint8_t *a = nodes[row->near[0]].own;
    const uint8_t *b = nodes[row->near[1]].own;
    const uint8_t *c = nodes[row->near[2]].own;
    const uint8_t *d = nodes[row->near[3]].own;
    for (int i = MAX_CHANNELS_START; i < CHANNELS; i++) {
        uint8_t one = MAX(a[i], b[i]);
        uint8_t other = MAX(c[i], d[i]);
        to[i] = MAX(one, other);
    }
}

INLINED void gather(const Graph *graph, NodeBytes *nodes)
{
    for (int i = 0; i < graph->node_count; i++)
        gather_row(nodes[i].gathered, nodes, &graph->rows[i]);
    for (int i = graph->node_count; i < graph->row_count; i++) {
        uint8_t more[CHANNELS];
        gather_row(more, nodes, &graph->rows[i]);
        uint8_t *to = nodes[graph->rows[i].node].gathered;
        for (int channel = 0; channel < MAX_CHANNELS_START; channel++) {
            uint8_t sum = (uint8_t)(to[channel] + more[channel]);
            to[channel] = MIN(sum, TOP_ACTIVATION);
        }
        for (int channel = MAX_CHANNELS_START; channel < CHANNELS; channel++)
            to[channel] = MAX(to[channel], more[channel]);
    }
}

/* The sum over the nodes in focus, and the largest over all. */
INLINED void pool(const Graph *graph, const NodeBytes *nodes, NodeBytes *restrict pooled)
{
    uint16_t sums[CHANNELS] = {0};
    uint8_t largest[CHANNELS] = {0};
    for (int node = 0; node < graph->node_count; node++) {
        const uint8_t *own = nodes[node].own;
        const uint8_t *counted = nodes[graph->in_focus[node] ? node : NO_NODE].own;
        for (int channel = 0; channel < CHANNELS; channel++) {
            sums[channel] = (uint16_t)(sums[channel] + counted[channel]);
            largest[channel] = MAX(largest[channel], own[channel]);
        }
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
        int share = (sums[channel] + FOCUS_DIVISOR / 2) / FOCUS_DIVISOR;
        pooled->own[channel] = (uint8_t)MIN(share, TOP_ACTIVATION);
        pooled->gathered[channel] = largest[channel];
    }
}

INLINED float head_logit(const int16_t *head, const uint8_t *own)
{
    int32_t sum = 0;
    for (int channel = 0; channel < CHANNELS; channel++)
        sum += head[channel] * (int16_t)own[channel];
    return (float)sum / (FINE_UNIT * ACTIVATION_UNIT);
}

/* `layers` has one for each type of node, and `shift` adds to their biases. */
INLINED void run_layers(LayerRunner *run, const ByteLayer *layers, const Graph *graph,
                        const NodeSums *shift, LayerCall call)
{
    for (int type = 0; type < NODE_TYPES; type++) {
        int32_t biases[CHANNELS];
        for (int channel = 0; channel < CHANNELS; channel++)
            biases[channel] = layers[type].biases[channel] + shift->channels[channel];
        int first = type ? graph->first_count : 0;
        run(&(LayerCall){&layers[type], biases, call.inputs + first,
                         call.residuals ? call.residuals + first : NULL, call.outputs + first,
                         (type ? graph->node_count : graph->first_count) - first});
    }
}

INLINED void run_network(const GraphNetwork *network, const Graph *graph, GraphLogits *logits,
                         LayerRunner *run)
{
    static const NodeSums NO_SHIFT;
    NodeSums residuals[MOST_NODES];
    NodeBytes nodes[NO_NODE + 1];
    NodeBytes hidden[NO_NODE + 1];
    NodeBytes pooled;
    NodeBytes summary;
    nodes[NO_NODE] = hidden[NO_NODE] = (NodeBytes){0};
    for (int node = 0; node < graph->node_count; node++)
        embed(network, graph->features[node], &residuals[node], nodes[node].own);
    for (const ByteLayer *block = network->layers; block < network->layers + LAYER_SUMMARY;
         block += BLOCK_LAYERS) {
        NodeSums shift = {0};
        pool(graph, nodes, &pooled);
        run(&(LayerCall){block, block->biases, &pooled, &shift, &summary, 1});
        gather(graph, nodes);
        run_layers(run, block + LAYER_FIRST, graph, &shift,
                   (LayerCall){.inputs = nodes, .outputs = hidden});
        gather(graph, hidden);
        run_layers(run, block + LAYER_SECOND, graph, &NO_SHIFT,
                   (LayerCall){.inputs = hidden, .residuals = residuals, .outputs = nodes});
    }
    const ByteLayer *last = &network->layers[LAYER_SUMMARY];
    pool(graph, nodes, &pooled);
    run(&(LayerCall){last, last->biases, &pooled, NULL, &summary, 1});
    for (int head = 0; head < GRAPH_HEADS; head++)
        logits->whole[head] = head_logit(network->graph_heads[head], summary.own);
    for (int head = 0; head < NODE_HEADS; head++)
        for (int node = 0; node < graph->first_count; node++)
            logits->nodes[head][node] = head_logit(network->node_heads[head], nodes[node].own);
}

#ifdef TARGET_AVX2
TARGET_AVX2 static void run_avx2(const GraphNetwork *network, const Graph *graph,
                                 GraphLogits *logits)
{
    run_network(network, graph, logits, layer_run_avx2);
}

TARGET_AVX512 static void run_avx512(const GraphNetwork *network, const Graph *graph,
                                     GraphLogits *logits)
{
    run_network(network, graph, logits, layer_run_avx512);
}
#endif

void graph_network_run(const GraphNetwork *network, const Graph *graph, GraphLogits *logits)
{
#ifdef TARGET_AVX2
    if (network->kernel != KERNEL_PLAIN) {
        (network->kernel == KERNEL_AVX2 ? run_avx2 : run_avx512)(network, graph, logits);
        return;
    }
#endif
    run_network(network, graph, logits, layer_run_plain);
}
