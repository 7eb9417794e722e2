#include "compiler/learn/ranking/network_fit.h"

#include <math.h>

#include "compiler/learn/layers_backward.h"

/* The constants below were set by hand; no tuning run stands behind them. */

#define EMBEDDING_RATE 0.004F
#define DENSE_RATE 0.002F
#define SQUARES_DECAY 0.005F
#define MOMENTUM 0.8F
/* Keeps the steps of rows that are hardly ever used small. */
#define RMS_EPSILON 0.01F
#define INITIAL_BOUND 0.2

enum { HIDDEN1_VECTORS = MOVE_HIDDEN1 / FLOAT_LANES };

static float random_within(Random *random, double bound)
{
    return (float)((2 * random_fraction(random) - 1) * bound);
}

static void transpose_dense(NetworkFit *fit)
{
    for (int unit = 0; unit < MOVE_HIDDEN1; unit++)
        for (int unit2 = 0; unit2 < MOVE_HIDDEN2; unit2++)
            fit->dense_transposed[unit2][unit] = fit->network.dense[unit][unit2];
}

void network_fit_start(NetworkFit *fit, Random *random)
{
    /* Only the nearest stones start at random, so that facts that never occur stay at zero. */
    for (int fact = FACT_STONE; fact < FACT_STONE + 2 * WEAKNESS_CELLS; fact++) {
        for (int unit = 0; unit < MOVE_HIDDEN1; unit++) {
            fit->network.embeddings[fact][unit] =
                (int16_t)random_within(random, INITIAL_BOUND * EMBEDDING_UNIT);
            fit->exact[fact][unit] = fit->network.embeddings[fact][unit];
        }
    }
    for (int row = 0; row < MOVE_DENSE_ROWS; row++)
        for (int unit2 = 0; unit2 < MOVE_HIDDEN2; unit2++)
            fit->network.dense[row][unit2] = random_within(random, INITIAL_BOUND);
    transpose_dense(fit);
}

VECTORISED static void add_gradient(const NetworkFit *fit, const uint16_t *facts, int count,
                                    const NetworkTrace *trace, float slope,
                                    NetworkGradient *gradient)
{
    DenseWeights dense = {(const float *)fit->network.dense, (const float *)fit->dense_transposed};
    layers_backward(MOVE_LAYERS, dense, facts, count, trace, slope,
                    (GradientSink){(float *)gradient->embeddings, (float *)gradient->dense});
    for (int i = 0; i < count; i++)
        gradient->touched[facts[i]] = true;
}

void network_fit_add_gradient(const NetworkFit *fit, const uint16_t *facts, int count,
                              const NetworkTrace *trace, float slope, NetworkGradient *gradient)
{
    add_gradient(fit, facts, count, trace, slope, gradient);
}

VECTORISED static void step_embedding(NetworkFit *fit, int fact, float *gradient, float rate_scale,
                                      float share)
{
    FloatLanes *slopes = (FloatLanes *)gradient;
    FloatLanes squares = {0};
#pragma GCC unroll 16
    for (int v = 0; v < HIDDEN1_VECTORS; v++)
        squares += slopes[v] * slopes[v];
    float *scale = &fit->embedding_squares[fact];
    *scale += share * (LANES_SUM(squares) / MOVE_HIDDEN1 - *scale);
    float rate = EMBEDDING_UNIT * EMBEDDING_RATE * rate_scale / sqrtf(*scale + RMS_EPSILON);
    int32_t rounded[MOVE_HIDDEN1];
    const FloatLanes largest = (FloatLanes){0} + (float)LARGEST_EMBEDDING;
    for (int v = 0; v < HIDDEN1_VECTORS; v++) {
        FloatLanes *exact = &((FloatLanes *)fit->exact[fact])[v];
        FloatLanes moved = *exact + slopes[v] * rate;
        IntLanes fits = (moved < largest) & (moved > -largest);
        *exact = (FloatLanes)(((IntLanes)moved & fits) | ((IntLanes)*exact & ~fits));
        ((IntLanes *)rounded)[v] =
            __builtin_convertvector(*exact + (largest + 0.5F), IntLanes) - LARGEST_EMBEDDING;
        slopes[v] = (FloatLanes){0};
    }
    for (int i = 0; i < MOVE_HIDDEN1; i++)
        fit->network.embeddings[fact][i] = (int16_t)rounded[i];
}

static void step_dense(NetworkFit *fit, NetworkGradient *gradient, float rate_scale, float share)
{
    for (int row = 0; row < MOVE_DENSE_ROWS; row++) {
        for (int unit2 = 0; unit2 < MOVE_HIDDEN2; unit2++) {
            float slope = gradient->dense[row][unit2];
            float *scale = &fit->dense_squares[row][unit2];
            float *momentum = &fit->dense_momenta[row][unit2];
            /* The tiny terms keep idle weights clear of zero, near which arithmetic is slow. */
            *scale += share * (slope * slope + 1e-6F - *scale);
            *momentum += (1 - MOMENTUM) * (slope + 1e-12F - *momentum);
            fit->network.dense[row][unit2] += DENSE_RATE * rate_scale * *momentum / sqrtf(*scale);
        }
    }
    memset(gradient->dense, 0, sizeof gradient->dense);
    transpose_dense(fit);
}

void network_fit_step(NetworkFit *fit, NetworkGradient *gradient, float rate_scale)
{
    fit->steps++;
    float share = MAX(SQUARES_DECAY, 1 / (float)fit->steps);
    for (int fact = 0; fact < FACT_COUNT; fact++) {
        if (gradient->touched[fact])
            step_embedding(fit, fact, gradient->embeddings[fact], rate_scale, share);
        gradient->touched[fact] = false;
    }
    step_dense(fit, gradient, rate_scale, share);
}
