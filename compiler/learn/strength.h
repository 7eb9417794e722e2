/* One weight of a Bradley-Terry model while it is fitted. */
#ifndef COMPILER_LEARN_STRENGTH_H
#define COMPILER_LEARN_STRENGTH_H

#include <math.h>

typedef struct {
    float weight;
    float squares; /* of the slopes so far; 0 if it has never been seen */
} Strength;

/* `slope` is that of the log likelihood: 1 if the move was played, less its probability. The steps
 * shrink as the slopes add up, so a rare weight stays near where it started. */
static inline void adagrad_step(float *weight, float *squares, float slope, float rate)
{
    *squares += slope * slope;
    *weight += rate * slope / sqrtf(*squares + 0.5F);
}

/* Learning rates, set by hand. */
#define FEATURE_RATE 0.1F
#define PLAYOUT_RATE 0.3F
#define PATTERN_RATE 0.5F

#endif
