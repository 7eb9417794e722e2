#include "compiler/learn/fights/optimiser.h"

#include <math.h>
#include <string.h>

#include "compiler/learn/fights/matrix.h"
#include "runtime/fight/features.h"

enum {
    ALL_NUMBERS = sizeof(GraphWeights) / sizeof(float),
    ADAM_NUMBERS = offsetof(GraphWeights, layers) / sizeof(float),
    LAYER_NUMBERS = LAYER_INPUTS * CHANNELS,
};

/* The usual settings of the two methods; they were not tuned. */
static const float MUON_RATE = 0.005F, MUON_MOMENTUM = 0.93F, ADAM_RATE = 0.002F;
static const float WEIGHT_DECAY = 0.015F, AVERAGE_STEPS = 100;

static void fill_at_random(float *numbers, size_t count, float spread, Random *random)
{
    for (size_t i = 0; i < count; i++)
        numbers[i] = spread * (float)(random_fraction(random) - random_fraction(random)) * sqrtf(6);
}

static void start_at_random(GraphWeights *weights, Random *random)
{
    for (int feature = NO_FEATURE + 1; feature < FIGHT_FEATURES; feature++)
        if (feature < FEATURE_SHAPE || feature > LAST_SHAPE)
            fill_at_random(weights->embeddings[feature], CHANNELS, 0.2F, random);
    for (int head = 0; head < NODE_HEADS; head++)
        fill_at_random(weights->node_heads[head], CHANNELS, 0.1F, random);
    for (int head = 0; head < GRAPH_HEADS; head++)
        fill_at_random(weights->graph_heads[head], CHANNELS, 0.03F, random);
    for (int layer = 0; layer < GRAPH_LAYERS; layer++) {
        bool first = layer % BLOCK_LAYERS >= LAYER_FIRST && layer % BLOCK_LAYERS < LAYER_SECOND;
        fill_at_random(weights->layers[layer][0], LAYER_NUMBERS,
                       first || layer == LAYER_SUMMARY ? 0.09F : 0.02F, random);
    }
}

void optimiser_start(Optimiser *optimiser, const GraphWeights *weights, Random *random)
{
    memset(optimiser, 0, sizeof *optimiser);
    if (weights)
        optimiser->weights = *weights;
    else
        start_at_random(&optimiser->weights, random);
    optimiser->average = optimiser->weights;
}

/* Brings every singular value near 1, by Jordan's quintic. */
static inline void orthogonalise(float *matrix)
{
    float norm = 1e-12F;
    for (int i = 0; i < LAYER_NUMBERS; i++)
        norm += matrix[i] * matrix[i];
    norm = 1 / sqrtf(norm);
    for (int i = 0; i < LAYER_NUMBERS; i++)
        matrix[i] *= norm;
    Rows rows = {matrix, CHANNELS, LAYER_INPUTS};
    for (int round = 0; round < 5; round++) {
        float gram[CHANNELS * CHANNELS] = {0};
        float factor[CHANNELS * CHANNELS] = {0};
        Rows gram_rows = {gram, CHANNELS, CHANNELS};
        PackedMatrix packed;
        matrix_add_outer_product(gram_rows, rows, rows);
        matrix_pack(&packed, gram, CHANNELS);
        matrix_add_product((Rows){factor, CHANNELS, CHANNELS}, gram_rows, &packed, 1);
        for (int i = 0; i < CHANNELS * CHANNELS; i++)
            factor[i] = 2.0315F * factor[i] - 4.775F * gram[i];
        for (ptrdiff_t i = 0; i < CHANNELS; i++)
            factor[i * (CHANNELS + 1)] += 3.4445F - 1;
        matrix_pack(&packed, factor, CHANNELS);
        matrix_add_product(rows, rows, &packed, 1);
    }
}

VECTORISED static void muon_step(float *restrict weights, float *restrict momentum,
                                 const float *gradient, float rate)
{
    const float top = (float)TOP_WEIGHT / WEIGHT_UNIT;
    float update[LAYER_NUMBERS];
    for (int i = 0; i < LAYER_NUMBERS; i++) {
        momentum[i] = MUON_MOMENTUM * momentum[i] + gradient[i];
        update[i] = MUON_MOMENTUM * momentum[i] + gradient[i];
    }
    orthogonalise(update);
    for (int i = 0; i < LAYER_NUMBERS; i++) {
        float weight = weights[i] - rate * (update[i] + WEIGHT_DECAY * weights[i]);
        weight = weight < top ? weight : top;
        weights[i] = weight > -top ? weight : -top;
    }
}

static void adam_step(float *weights, float *momentum, float *variance, const float *gradient,
                      float rate, float ripeness)
{
    const float top = 3;
    for (int i = 0; i < ADAM_NUMBERS; i++) {
        /* The small terms keep an unused feature's numbers from becoming subnormal, and slow. */
        momentum[i] += 0.1F * (gradient[i] + 1e-20F - momentum[i]);
        variance[i] += 0.005F * (gradient[i] * gradient[i] + 1e-20F - variance[i]);
        float step = momentum[i] / (sqrtf(variance[i] / ripeness) + 0.01F);
        weights[i] = MIN(MAX(weights[i] - rate * (step + WEIGHT_DECAY * weights[i]), -top), top);
    }
}

VECTORISED static void follow(float *restrict average, const float *weights, float share)
{
    for (int i = 0; i < ALL_NUMBERS; i++)
        average[i] += share * (weights[i] - average[i]);
}

void optimiser_step(Optimiser *optimiser, const GraphWeights *gradient, float rate)
{
    enum { WARM_UP_STEPS = 50 };
    float steps = (float)++optimiser->steps;
    rate *= MIN(steps / WARM_UP_STEPS, 1);
    adam_step((float *)&optimiser->weights, (float *)&optimiser->momentum,
              (float *)&optimiser->variance, (const float *)gradient, rate * ADAM_RATE,
              1 - powf(0.995F, steps));
    for (int layer = 0; layer < GRAPH_LAYERS; layer++)
        muon_step(optimiser->weights.layers[layer][0], optimiser->momentum.layers[layer][0],
                  gradient->layers[layer][0], rate * MUON_RATE);
    follow((float *)&optimiser->average, (const float *)&optimiser->weights,
           1 / MIN(1 + steps / 20, AVERAGE_STEPS));
}

VECTORISED void weights_move_into(GraphWeights *restrict sums, GraphWeights *restrict more)
{
    float *to = (float *)sums;
    const float *from = (const float *)more;
    for (int i = 0; i < ALL_NUMBERS; i++)
        to[i] += from[i];
    memset(more, 0, sizeof *more);
}
