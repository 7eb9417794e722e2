#include "runtime/rank/move_network.h"

VECTORISED static float run(const MoveNetwork *network, const uint16_t *facts, int count,
                            NetworkTrace *trace)
{
    enum { VECTORS = MOVE_HIDDEN1 / SHORT_LANES };
    ShortLanes sums[VECTORS] = {0};
    for (int i = 0; i < count; i++) {
        const ShortLanes *embedding = (const ShortLanes *)network->embeddings[facts[i]];
#pragma GCC unroll 16
        for (int v = 0; v < VECTORS; v++)
            sums[v] += embedding[v];
    }
    int16_t hidden1[MOVE_HIDDEN1];
#pragma GCC unroll 16
    for (int v = 0; v < VECTORS; v++)
        ((ShortLanes *)hidden1)[v] = sums[v];
    for (int i = 0; i < MOVE_HIDDEN1; i++)
        trace->hidden1[i] = (float)hidden1[i] * (1.0F / EMBEDDING_UNIT);
    return layers_forward(MOVE_LAYERS, (const float *)network->dense, trace);
}

float move_network_output(const MoveNetwork *network, const uint16_t *facts, int count,
                          NetworkTrace *trace)
{
    return run(network, facts, count, trace);
}
