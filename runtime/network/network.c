#include "runtime/network/network.h"

#include <stdlib.h>

enum { SUM_VECTORS = NETWORK_SUMS / FLOAT_LANES, BLEND_VECTORS = NETWORK_BLENDS / FLOAT_LANES };

static size_t size_of_rows(NetworkShape shape)
{
    return (size_t)shape.inputs * NETWORK_SUMS * sizeof(float);
}

Network *network_new(NetworkShape shape)
{
    size_t size = round_up(sizeof(Network) + size_of_rows(shape), CACHE_LINE);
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
    Numbers mixing = weights_find(tables, NETWORK_MIXING_KEY);
    Numbers rows = weights_find(tables, NETWORK_INPUTS_KEY);
    if (!has_size(mixing, sizeof network->mixing, shape, NETWORK_MIXING_KEY, error) ||
        !has_size(rows, size_of_rows(shape), shape, NETWORK_INPUTS_KEY, error))
        return false;
    memcpy(network->mixing, mixing.items, sizeof network->mixing);
    memcpy(network->rows, rows.items, size_of_rows(shape));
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
    FloatLanes sums[SUM_VECTORS] = {0};
    for (int i = 0; i < network->shape.on; i++) {
#pragma GCC unroll 16
        for (int v = 0; v < SUM_VECTORS; v++)
            sums[v] += ((const FloatLanes *)network->rows[on[i]])[v];
    }
#pragma GCC unroll 16
    for (int v = 0; v < SUM_VECTORS; v++)
        ((FloatLanes *)trace->sums)[v] = sums[v] * NETWORK_SLOPES(sums[v]);

    /* Two running totals, so that an addition need not wait for the one before. */
    FloatLanes even[BLEND_VECTORS] = {0}, odd[BLEND_VECTORS] = {0};
    for (int i = 0; i < NETWORK_SUMS; i += 2) {
#pragma GCC unroll 16
        for (int v = 0; v < BLEND_VECTORS; v++) {
            even[v] += ((const FloatLanes *)network->mixing[i])[v] * trace->sums[i];
            odd[v] += ((const FloatLanes *)network->mixing[i + 1])[v] * trace->sums[i + 1];
        }
    }

    FloatLanes total = {0};
#pragma GCC unroll 16
    for (int v = 0; v < BLEND_VECTORS; v++) {
        FloatLanes blend =
            even[v] + odd[v] + ((const FloatLanes *)network->mixing[NETWORK_OFFSETS])[v];
        blend *= NETWORK_SLOPES(blend);
        ((FloatLanes *)trace->blends)[v] = blend;
        total += blend * ((const FloatLanes *)network->mixing[NETWORK_OUTPUT])[v];
    }
    return LANES_SUM(total);
}

float network_output(const Network *network, const uint16_t *on, NetworkTrace *trace)
{
    return run(network, on, trace);
}
