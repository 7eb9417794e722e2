#include "compiler/learn/fights/graph_gradient.h"

#include <string.h>

#define INLINED static inline __attribute__((always_inline))
#define LANES(floats) (*(FloatLanes *)(floats))
#define WHERE(lanes, mask) ((FloatLanes)((IntLanes)(lanes) & (mask)))

static const float TOP = (float)TOP_ACTIVATION / ACTIVATION_UNIT;

void packed_weights_fill(PackedWeights *packed, const GraphWeights *weights)
{
    packed->weights = weights;
    for (int layer = 0; layer < GRAPH_LAYERS; layer++) {
        matrix_pack(&packed->forward[layer], weights->layers[layer][0], LAYER_INPUTS);
        matrix_pack_transposed(&packed->backward[layer][0], weights->layers[layer][0]);
        matrix_pack_transposed(&packed->backward[layer][1], weights->layers[layer][CHANNELS]);
    }
}

INLINED void add(float *restrict to, const float *from, int count)
{
    for (int i = 0; i < count; i++)
        to[i] += from[i];
}

INLINED void add_scaled(float *restrict to, const float *from, float scale)
{
    for (int i = 0; i < CHANNELS; i++)
        to[i] += scale * from[i];
}

INLINED void activate(float *restrict to, const float *sums)
{
    for (int i = 0; i < CHANNELS; i++) {
        float positive = sums[i] > 0 ? sums[i] : 0;
        to[i] = positive < TOP ? positive : TOP;
    }
}

/* Adds the slopes of the activations that are not clipped. */
INLINED void add_unclipped(float *restrict to, const float *slopes, const float *activations)
{
    for (int i = 0; i < CHANNELS; i += FLOAT_LANES)
        LANES(to + i) +=
            WHERE(LANES(slopes + i), (LANES(activations + i) > 0) & (LANES(activations + i) < TOP));
}

INLINED void add_half_sum(float *restrict to, const NodeFloats *nodes, const uint8_t *four,
                          int from, int count)
{
    const float *a = nodes[four[0]].own + from;
    const float *b = nodes[four[1]].own + from;
    const float *c = nodes[four[2]].own + from;
    const float *d = nodes[four[3]].own + from;
    for (int i = 0; i < count; i++) {
        float sum = to[from + i] + (a[i] + b[i] + c[i] + d[i]) / 2;
        to[from + i] = sum < TOP ? sum : TOP;
    }
}

INLINED void raise_to(float *restrict to, const float *from, int count)
{
    for (int i = 0; i < count; i++)
        to[i] = to[i] > from[i] ? to[i] : from[i];
}

INLINED void gather(const Graph *graph, NodeFloats *nodes)
{
    for (int i = 0; i < graph->row_count; i++) {
        const NeighbourRow *row = &graph->rows[i];
        float *to = nodes[row->node].gathered;
        if (i < graph->node_count)
            memset(to, 0, sizeof nodes->gathered);
        add_half_sum(to, nodes, row->near, 0, SIDE_CHANNELS_START);
        add_half_sum(to, nodes, row->side, SIDE_CHANNELS_START,
                     MAX_CHANNELS_START - SIDE_CHANNELS_START);
        for (int k = 0; k < ROW_NEIGHBOURS; k++)
            raise_to(to + MAX_CHANNELS_START, nodes[row->near[k]].own + MAX_CHANNELS_START,
                     CHANNELS - MAX_CHANNELS_START);
    }
}

/* The slope of a largest value goes to whichever had it. */
INLINED void add_where_largest(float *restrict to, const float *slopes, const float *values,
                               const float *largest, int count)
{
    for (int i = 0; i < count; i += FLOAT_LANES)
        LANES(to + i) += WHERE(LANES(slopes + i), LANES(values + i) == LANES(largest + i));
}

/* Hands the slopes of what was gathered back to the neighbours. */
INLINED void scatter(const Graph *graph, const NodeFloats *nodes, NodeFloats *slopes)
{
    for (int i = 0; i < graph->row_count; i++) {
        const NeighbourRow *row = &graph->rows[i];
        const float *gathered = nodes[row->node].gathered;
        float shares[CHANNELS];
        memcpy(shares, slopes[row->node].gathered, sizeof shares);
        for (int c = 0; c < MAX_CHANNELS_START; c += FLOAT_LANES)
            LANES(shares + c) = WHERE(LANES(shares + c) / 2, LANES(gathered + c) < TOP);
        for (int k = 0; k < ROW_NEIGHBOURS; k++) {
            if (row->side[k] != NO_NODE)
                add(slopes[row->side[k]].own + SIDE_CHANNELS_START, shares + SIDE_CHANNELS_START,
                    MAX_CHANNELS_START - SIDE_CHANNELS_START);
            if (row->near[k] == NO_NODE)
                continue;
            float *to = slopes[row->near[k]].own;
            add(to, shares, SIDE_CHANNELS_START);
            add_where_largest(to + MAX_CHANNELS_START, shares + MAX_CHANNELS_START,
                              nodes[row->near[k]].own + MAX_CHANNELS_START,
                              gathered + MAX_CHANNELS_START, CHANNELS - MAX_CHANNELS_START);
        }
    }
}

INLINED void pool(const Graph *graph, const NodeFloats *nodes, NodeFloats *pools)
{
    NodeFloats totals = {0};
    for (int node = 0; node < graph->node_count; node++) {
        add_scaled(totals.own, nodes[node].own, (float)graph->in_focus[node] / FOCUS_DIVISOR);
        raise_to(totals.gathered, nodes[node].own, CHANNELS);
    }
    activate(pools->own, totals.own);
    activate(pools->gathered, totals.gathered);
}

INLINED void unpool(const Graph *graph, const NodeFloats *nodes, const NodeFloats *pools,
                    const NodeFloats *pool_slopes, NodeFloats *slopes)
{
    float shares[CHANNELS] = {0};
    add_unclipped(shares, pool_slopes->own, pools->own);
    for (int node = 0; node < graph->node_count; node++) {
        add_scaled(slopes[node].own, shares, (float)graph->in_focus[node] / FOCUS_DIVISOR);
        add_where_largest(slopes[node].own, pool_slopes->gathered, nodes[node].own, pools->gathered,
                          CHANNELS);
    }
}

/* A run of nodes that one layer serves. */
typedef struct {
    int layer, first, count;
} LayerSpan;

INLINED LayerSpan span_of(const Graph *graph, int layer, int type)
{
    int first = type ? graph->first_count : 0;
    return (LayerSpan){layer + type, first,
                       (type ? graph->node_count : graph->first_count) - first};
}

INLINED void apply_layer(const PackedWeights *packed, LayerSpan span, NodeFloats *inputs,
                         float (*sums)[CHANNELS])
{
    for (int node = span.first; node < span.first + span.count; node++)
        add(sums[node], packed->weights->biases[span.layer], CHANNELS);
    matrix_add_product((Rows){sums[span.first], CHANNELS, span.count},
                       (Rows){inputs[span.first].own, LAYER_INPUTS, span.count},
                       &packed->forward[span.layer], 1);
}

/* Gives the inputs their slopes, from those of the sums. */
INLINED void unapply_layer(const PackedWeights *packed, LayerSpan span, NodeFloats *inputs,
                           float (*sum_slopes)[CHANNELS], NodeFloats *slopes,
                           GraphWeights *gradient)
{
    Rows after = {sum_slopes[span.first], CHANNELS, span.count};
    for (int node = span.first; node < span.first + span.count; node++) {
        add(gradient->biases[span.layer], sum_slopes[node], CHANNELS);
        slopes[node] = (NodeFloats){0};
    }
    matrix_add_outer_product((Rows){gradient->layers[span.layer][0], CHANNELS, LAYER_INPUTS},
                             (Rows){inputs[span.first].own, LAYER_INPUTS, span.count}, after);
    matrix_add_product((Rows){slopes[span.first].own, LAYER_INPUTS, span.count}, after,
                       packed->backward[span.layer], 2);
}

INLINED float dot(const float *one, const float *other)
{
    float sums[16] = {0};
    for (int start = 0; start < CHANNELS; start += 16)
        for (int i = 0; i < 16; i++)
            sums[i] += one[start + i] * other[start + i];
    for (int i = 0; i < 4; i++)
        sums[i] += sums[i + 4] + sums[i + 8] + sums[i + 12];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

INLINED void forward_block(const PackedWeights *packed, const Graph *graph, GraphTrace *trace,
                           int block)
{
    int layers = block * BLOCK_LAYERS;
    NodeFloats *stream = trace->stream[block];
    NodeFloats *hidden = trace->hidden[block];
    float shift[1][CHANNELS] = {{0}};
    pool(graph, stream, &trace->pools[block]);
    apply_layer(packed, (LayerSpan){layers + LAYER_POOL, 0, 1}, &trace->pools[block], shift);
    gather(graph, stream);
    for (int node = 0; node < graph->node_count; node++)
        memcpy(trace->sums[node], shift, sizeof shift);
    for (int type = 0; type < NODE_TYPES; type++)
        apply_layer(packed, span_of(graph, layers + LAYER_FIRST, type), stream, trace->sums);
    for (int node = 0; node < graph->node_count; node++)
        activate(hidden[node].own, trace->sums[node]);
    gather(graph, hidden);
    for (int type = 0; type < NODE_TYPES; type++)
        apply_layer(packed, span_of(graph, layers + LAYER_SECOND, type), hidden, trace->residuals);
    for (int node = 0; node < graph->node_count; node++)
        activate(trace->stream[block + 1][node].own, trace->residuals[node]);
}

VECTORISED void graph_forward(const PackedWeights *packed, const Graph *graph, GraphTrace *trace,
                              GraphLogits *logits)
{
    const GraphWeights *weights = packed->weights;
    for (int node = 0; node < graph->node_count; node++) {
        float sums[CHANNELS] = {0};
        for (int i = 0; i < NODE_FEATURES; i++)
            if (graph->features[node][i] != NO_FEATURE)
                add(sums, weights->embeddings[graph->features[node][i]], CHANNELS);
        memcpy(trace->residuals[node], sums, sizeof sums);
        activate(trace->stream[0][node].own, sums);
    }
    for (int block = 0; block < RESIDUAL_BLOCKS; block++)
        forward_block(packed, graph, trace, block);
    const NodeFloats *last = trace->stream[RESIDUAL_BLOCKS];
    float sums[1][CHANNELS] = {{0}};
    pool(graph, last, &trace->pools[RESIDUAL_BLOCKS]);
    apply_layer(packed, (LayerSpan){LAYER_SUMMARY, 0, 1}, &trace->pools[RESIDUAL_BLOCKS], sums);
    activate(trace->summary, sums[0]);
    for (int head = 0; head < GRAPH_HEADS; head++)
        logits->whole[head] = dot(weights->graph_heads[head], trace->summary);
    for (int head = 0; head < NODE_HEADS; head++)
        for (int node = 0; node < graph->first_count; node++)
            logits->nodes[head][node] = dot(weights->node_heads[head], last[node].own);
}

/* From here on, the trace's residuals and sums hold their own slopes. This takes the slopes of a
 * pooling layer's sums back to the stream, and the stream's to the residuals. */
INLINED void backward_to_residuals(const PackedWeights *packed, const Graph *graph,
                                   GraphTrace *trace, int block, float (*sum_slopes)[CHANNELS],
                                   GraphWeights *gradient)
{
    NodeFloats pool_slopes;
    unapply_layer(packed, (LayerSpan){block * BLOCK_LAYERS + LAYER_POOL, 0, 1},
                  &trace->pools[block], sum_slopes, &pool_slopes, gradient);
    unpool(graph, trace->stream[block], &trace->pools[block], &pool_slopes, trace->slopes);
    for (int node = 0; node < graph->node_count; node++)
        add_unclipped(trace->residuals[node], trace->slopes[node].own,
                      trace->stream[block][node].own);
}

INLINED void backward_block(const PackedWeights *packed, const Graph *graph, GraphTrace *trace,
                            int block, GraphWeights *gradient)
{
    int layers = block * BLOCK_LAYERS;
    NodeFloats *hidden = trace->hidden[block];
    for (int type = 0; type < NODE_TYPES; type++)
        unapply_layer(packed, span_of(graph, layers + LAYER_SECOND, type), hidden, trace->residuals,
                      trace->slopes, gradient);
    scatter(graph, hidden, trace->slopes);
    float shift[1][CHANNELS] = {{0}};
    for (int node = 0; node < graph->node_count; node++) {
        memset(trace->sums[node], 0, sizeof trace->sums[node]);
        add_unclipped(trace->sums[node], trace->slopes[node].own, hidden[node].own);
        add(shift[0], trace->sums[node], CHANNELS);
    }
    for (int type = 0; type < NODE_TYPES; type++)
        unapply_layer(packed, span_of(graph, layers + LAYER_FIRST, type), trace->stream[block],
                      trace->sums, trace->slopes, gradient);
    scatter(graph, trace->stream[block], trace->slopes);
    backward_to_residuals(packed, graph, trace, block, shift, gradient);
}

VECTORISED void graph_backward(const PackedWeights *packed, const Graph *graph, GraphTrace *trace,
                               const GraphLogits *slopes, GraphWeights *gradient)
{
    const GraphWeights *weights = packed->weights;
    for (int node = 0; node < graph->node_count; node++) {
        memset(trace->residuals[node], 0, sizeof trace->residuals[node]);
        memset(trace->slopes[node].own, 0, sizeof trace->slopes[node].own);
        for (int head = 0; head < NODE_HEADS && node < graph->first_count; head++) {
            float slope = slopes->nodes[head][node];
            add_scaled(trace->slopes[node].own, weights->node_heads[head], slope);
            add_scaled(gradient->node_heads[head], trace->stream[RESIDUAL_BLOCKS][node].own, slope);
        }
    }
    float summary_slopes[CHANNELS] = {0};
    for (int head = 0; head < GRAPH_HEADS; head++) {
        add_scaled(summary_slopes, weights->graph_heads[head], slopes->whole[head]);
        add_scaled(gradient->graph_heads[head], trace->summary, slopes->whole[head]);
    }
    float sum_slopes[1][CHANNELS] = {{0}};
    add_unclipped(sum_slopes[0], summary_slopes, trace->summary);
    backward_to_residuals(packed, graph, trace, RESIDUAL_BLOCKS, sum_slopes, gradient);
    for (int block = RESIDUAL_BLOCKS; block--;)
        backward_block(packed, graph, trace, block, gradient);
    for (int node = 0; node < graph->node_count; node++)
        for (int i = 0; i < NODE_FEATURES; i++)
            if (graph->features[node][i] != NO_FEATURE)
                add(gradient->embeddings[graph->features[node][i]], trace->residuals[node],
                    CHANNELS);
}
