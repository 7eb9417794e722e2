/* Fits one situation's factors, by gradient steps that are scaled row by row (RMSProp). */
#ifndef COMPILER_LEARN_RANKING_FACTOR_FIT_H
#define COMPILER_LEARN_RANKING_FACTOR_FIT_H

#include "runtime/base/random.h"
#include "runtime/rank/factors.h"

/* It holds no pointers, so that a checkpoint is a copy of its bytes. */
typedef struct {
    _Alignas(CACHE_LINE) Factors factors;
    float exact[FACT_COUNT][FACTORS]; /* factors.rows before rounding, in FACTOR_UNITs */
    float row_scales[FACT_COUNT];     /* running means of squared gradients */
    float mixing_scales[MIXING_ROWS][BLENDS];
    float mixing_momenta[MIXING_ROWS][BLENDS];
    _Alignas(CACHE_LINE) float mixing_by_blend[BLENDS][FACTORS];
    uint32_t steps;
} FactorFit;

/* Zeroed between steps. */
typedef struct {
    _Alignas(CACHE_LINE) float rows[FACT_COUNT][FACTORS];
    float mixing[MIXING_ROWS][BLENDS];
    bool touched[FACT_COUNT];
} FactorGradient;

/* `fit` must be zeroed. */
void factor_fit_start(FactorFit *fit, Random *random);
/* Adds the gradient of `pull` times a move's weight, whose sum `trace` holds. */
void factor_fit_pull(const FactorFit *fit, const uint16_t *facts, int count,
                     const FactorTrace *trace, float pull, FactorGradient *gradient);
/* `pace` falls from 1 to 0 in the course of learning. */
void factor_fit_step(FactorFit *fit, FactorGradient *gradient, float pace);

#endif
