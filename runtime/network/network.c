#include "runtime/network/network.h"

#include <stdlib.h>

static size_t size_of_embeddings(NetworkShape shape)
{
    return (size_t)shape.inputs * NETWORK_HIDDEN1 * sizeof(float);
}

Network *network_new(NetworkShape shape)
{
    size_t size = round_up(sizeof(Network) + size_of_embeddings(shape), CACHE_LINE);
    Network *network = aligned_alloc(CACHE_LINE, size);
    if (network) {
        memset(network, 0, size);
        network->shape = shape;
    }
    return network;
}

static bool has_size(Numbers numbers, size_t size, NetworkShape shape, const char *key,
                     Error *error)
{
    return numbers.count * sizeof(float) == size ||
           FAIL(error,
                "the database's segment '%s' gives \"%s\" %zu weights, where the network has %zu; "
                "'katachi train %s' makes another",
                shape.segment, key, numbers.count, size / sizeof(float), shape.segment);
}

static bool fill(Network *network, const WeightTables *tables, Error *error)
{
    NetworkShape shape = network->shape;
    if (tables->count == 0)
        return FAIL(error, "no database has the %s network; 'katachi train %s' makes one",
                    shape.segment, shape.segment);
    Numbers dense = weights_find(tables, NETWORK_DENSE_KEY);
    Numbers embeddings = weights_find(tables, NETWORK_EMBEDDINGS_KEY);
    if (!has_size(dense, sizeof network->dense, shape, NETWORK_DENSE_KEY, error) ||
        !has_size(embeddings, size_of_embeddings(shape), shape, NETWORK_EMBEDDINGS_KEY, error))
        return false;
    memcpy(network->dense, dense.items, sizeof network->dense);
    memcpy(network->embeddings, embeddings.items, size_of_embeddings(shape));
    return true;
}

Network *network_load(Library *library, NetworkShape shape, Error *error)
{
    WeightTables tables;
    Network *network = network_new(shape);
    if ((network || FAIL_MEMORY(error)) &&
        library_weights(library, shape.segment, SCOPE_OR_STANDARD, &tables, error) &&
        fill(network, &tables, error))
        return network;
    free(network);
    return NULL;
}

VECTORISED static float run(const Network *network, const uint16_t *on, NetworkTrace *trace)
{
    enum { VECTORS = NETWORK_HIDDEN1 / FLOAT_LANES };
    FloatLanes hidden1[VECTORS] = {0};
    for (int i = 0; i < network->shape.on; i++)
        lanes_add_scaled(hidden1, (const FloatLanes *)network->embeddings[on[i]], 1, VECTORS);
#pragma GCC unroll 16
    for (int v = 0; v < VECTORS; v++)
        ((FloatLanes *)trace->hidden1)[v] = hidden1[v];
    return layers_forward(NETWORK_LAYERS, (const float *)network->dense, trace);
}

float network_output(const Network *network, const uint16_t *on, NetworkTrace *trace)
{
    return run(network, on, trace);
}
