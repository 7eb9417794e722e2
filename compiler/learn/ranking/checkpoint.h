/* A fit that is under way, saved so that it can go on after a kill. */
#ifndef COMPILER_LEARN_RANKING_CHECKPOINT_H
#define COMPILER_LEARN_RANKING_CHECKPOINT_H

#include "compiler/learn/ranking/fit.h"

typedef struct {
    const char *path;
    uint64_t task; /* a digest of everything that the result depends on */
} Checkpoint;

bool checkpoint_save(Checkpoint checkpoint, const MinedShapes *shapes, const Fit *fit,
                     Error *error);

/* Starts the fit where it was left. False, with the reason and nothing to free, if the checkpoint
 * is damaged or is of another task. */
bool checkpoint_restore(Checkpoint checkpoint, const PatternPriors *pattern_priors, uint64_t seed,
                        MinedShapes *shapes, Fit *fit, Error *error);

#endif
