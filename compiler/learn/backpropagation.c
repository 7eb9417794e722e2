#include "compiler/learn/backpropagation.h"

#include <math.h>

#include "compiler/learn/layers_backward.h"

/* A sum of `terms` of these weights then lies near 1 at most. */
static void randomise(float *weights, int count, int terms, Random *random)
{
    for (int i = 0; i < count; i++)
        weights[i] = (float)((2 * random_fraction(random) - 1) * sqrt(2.0 / terms));
}

Network *network_at_random(NetworkShape shape, Random *random)
{
    enum { DAMPING = 8 }; /* keeps the weights of an input that is seldom on from mattering */
    Network *network = network_new(shape);
    if (!network)
        return NULL;
    for (int i = 0; i < shape.inputs; i++)
        randomise(network->embeddings[i], NETWORK_HIDDEN1, DAMPING * shape.on, random);
    for (int i = 0; i < NETWORK_HIDDEN1; i++)
        randomise(network->dense[i], NETWORK_HIDDEN2, NETWORK_HIDDEN1 / 2, random);
    randomise(network->dense[NETWORK_OUTPUT], NETWORK_HIDDEN2, NETWORK_HIDDEN2, random);
    return network;
}

VECTORISED static void adjust(Network *network, const uint16_t *on, const NetworkTrace *trace,
                              float step)
{
    float *dense = (float *)network->dense;
    layers_backward(NETWORK_LAYERS, (DenseWeights){dense, NULL}, on, network->shape.on, trace, step,
                    (GradientSink){(float *)network->embeddings, dense});
}

void network_adjust(Network *network, const uint16_t *on, const NetworkTrace *trace, float step)
{
    adjust(network, on, trace, step);
}
