#include "compiler/learn/ranking/factor_fit.h"

#include <math.h>

#define ROW_RATE 0.004F
#define MIXING_RATE 0.002F
#define FORGETTING 0.005F
#define MOMENTUM 0.8F
/* Keeps the steps of rows that are hardly ever used small. */
#define LEAST_SCALE 0.01F
#define FIRST_SPREAD 0.2

enum { FACTOR_VECTORS = FACTORS / FLOAT_LANES, BLEND_VECTORS = BLENDS / FLOAT_LANES };

static float random_within(Random *random, double bound)
{
    return (float)((2 * random_fraction(random) - 1) * bound);
}

static void turn_mixing(FactorFit *fit)
{
    for (int factor = 0; factor < FACTORS; factor++)
        for (int blend = 0; blend < BLENDS; blend++)
            fit->mixing_by_blend[blend][factor] = fit->factors.mixing[factor][blend];
}

void factor_fit_start(FactorFit *fit, Random *random)
{
    /* Only the nearest stones start at random, so that facts that never occur stay at zero. */
    for (int fact = FACT_STONE; fact < FACT_STONE + 2 * WEAKNESS_CELLS; fact++) {
        for (int factor = 0; factor < FACTORS; factor++) {
            fit->factors.rows[fact][factor] =
                (int16_t)random_within(random, FIRST_SPREAD * FACTOR_UNIT);
            fit->exact[fact][factor] = fit->factors.rows[fact][factor];
        }
    }
    for (int row = 0; row < MIXING_ROWS; row++)
        for (int blend = 0; blend < BLENDS; blend++)
            fit->factors.mixing[row][blend] = random_within(random, FIRST_SPREAD);
    turn_mixing(fit);
}

VECTORISED static void add_pull(const FactorFit *fit, const uint16_t *facts, int count,
                                const FactorTrace *trace, float pull, FactorGradient *gradient)
{
    FloatLanes blend_pulls[BLEND_VECTORS];
#pragma GCC unroll 16
    for (int v = 0; v < BLEND_VECTORS; v++) {
        FloatLanes blend = ((const FloatLanes *)trace->blends)[v];
        FloatLanes output = ((const FloatLanes *)fit->factors.mixing[MIXING_OUTPUT])[v];
        blend_pulls[v] = (FloatLanes)((IntLanes)(output * pull) & (blend > 0));
        ((FloatLanes *)gradient->mixing[MIXING_OUTPUT])[v] += blend * pull;
        ((FloatLanes *)gradient->mixing[MIXING_OFFSETS])[v] += blend_pulls[v];
    }
    uint8_t positive[FACTORS];
    int positives = positive_sums(trace, positive);
    for (int i = 0; i < positives; i++) {
        FloatLanes *row = (FloatLanes *)gradient->mixing[positive[i]];
        float sum = (float)trace->sums[positive[i]] * (1.0F / FACTOR_UNIT);
#pragma GCC unroll 16
        for (int v = 0; v < BLEND_VECTORS; v++)
            row[v] += blend_pulls[v] * sum;
    }

    uint8_t live[BLENDS];
    int lives = 0;
    for (int blend = 0; blend < BLENDS; blend++) {
        live[lives] = (uint8_t)blend;
        lives += trace->blends[blend] > 0;
    }
    /* As many vectors at a time as stay in registers. */
    enum { HELD = 8 };
    for (int first = 0; first < FACTORS; first += HELD * FLOAT_LANES) {
        FloatLanes pulls[HELD] = {0};
        for (int i = 0; i < lives; i++) {
            const FloatLanes *row = (const FloatLanes *)&fit->mixing_by_blend[live[i]][first];
            float blend_pull = pull * fit->factors.mixing[MIXING_OUTPUT][live[i]];
#pragma GCC unroll 16
            for (int v = 0; v < HELD; v++)
                pulls[v] += row[v] * blend_pull;
        }
        int32_t sums[HELD * FLOAT_LANES];
        for (int i = 0; i < HELD * FLOAT_LANES; i++)
            sums[i] = trace->sums[first + i];
#pragma GCC unroll 16
        for (int v = 0; v < HELD; v++)
            pulls[v] = (FloatLanes)((IntLanes)pulls[v] & (((const IntLanes *)sums)[v] > 0));
        for (int i = 0; i < count; i++) {
            FloatLanes *row = (FloatLanes *)&gradient->rows[facts[i]][first];
#pragma GCC unroll 16
            for (int v = 0; v < HELD; v++)
                row[v] += pulls[v];
        }
    }
    for (int i = 0; i < count; i++)
        gradient->touched[facts[i]] = true;
}

void factor_fit_pull(const FactorFit *fit, const uint16_t *facts, int count,
                     const FactorTrace *trace, float pull, FactorGradient *gradient)
{
    add_pull(fit, facts, count, trace, pull, gradient);
}

VECTORISED static void step_row(FactorFit *fit, int fact, float *gradient, float pace, float share)
{
    FloatLanes *pulls = (FloatLanes *)gradient;
    FloatLanes squares = {0};
#pragma GCC unroll 16
    for (int v = 0; v < FACTOR_VECTORS; v++)
        squares += pulls[v] * pulls[v];
    float *scale = &fit->row_scales[fact];
    *scale += share * (LANES_SUM(squares) / FACTORS - *scale);
    float rate = FACTOR_UNIT * ROW_RATE * pace / sqrtf(*scale + LEAST_SCALE);
    int32_t rounded[FACTORS];
    const FloatLanes largest = (FloatLanes){0} + (float)LARGEST_FACTOR;
    for (int v = 0; v < FACTOR_VECTORS; v++) {
        FloatLanes *exact = &((FloatLanes *)fit->exact[fact])[v];
        FloatLanes moved = *exact + pulls[v] * rate;
        IntLanes fits = (moved < largest) & (moved > -largest);
        *exact = (FloatLanes)(((IntLanes)moved & fits) | ((IntLanes)*exact & ~fits));
        ((IntLanes *)rounded)[v] =
            __builtin_convertvector(*exact + (largest + 0.5F), IntLanes) - LARGEST_FACTOR;
        pulls[v] = (FloatLanes){0};
    }
    for (int i = 0; i < FACTORS; i++)
        fit->factors.rows[fact][i] = (int16_t)rounded[i];
}

static void step_mixing(FactorFit *fit, FactorGradient *gradient, float pace, float share)
{
    for (int row = 0; row < MIXING_ROWS; row++) {
        for (int blend = 0; blend < BLENDS; blend++) {
            float pull = gradient->mixing[row][blend];
            float *scale = &fit->mixing_scales[row][blend];
            float *momentum = &fit->mixing_momenta[row][blend];
            /* The tiny terms keep idle weights clear of zero, near which arithmetic is slow. */
            *scale += share * (pull * pull + 1e-6F - *scale);
            *momentum += (1 - MOMENTUM) * (pull + 1e-12F - *momentum);
            fit->factors.mixing[row][blend] += MIXING_RATE * pace * *momentum / sqrtf(*scale);
        }
    }
    memset(gradient->mixing, 0, sizeof gradient->mixing);
    turn_mixing(fit);
}

void factor_fit_step(FactorFit *fit, FactorGradient *gradient, float pace)
{
    fit->steps++;
    float share = MAX(FORGETTING, 1 / (float)fit->steps);
    for (int fact = 0; fact < FACT_COUNT; fact++) {
        if (gradient->touched[fact])
            step_row(fit, fact, gradient->rows[fact], pace, share);
        gradient->touched[fact] = false;
    }
    step_mixing(fit, gradient, pace, share);
}
