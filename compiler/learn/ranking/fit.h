/* All the weights of the ranking model while it is trained. fitter.h changes them. */
#ifndef COMPILER_LEARN_RANKING_FIT_H
#define COMPILER_LEARN_RANKING_FIT_H

#include "compiler/learn/ranking/harvest.h"
#include "compiler/learn/ranking/network_fit.h"
#include "compiler/learn/strength.h"
#include "runtime/base/buffer.h"
#include "runtime/rank/prior_scan.h"

typedef struct {
    float weight, squares;
    uint32_t parent;
} ShapeStrength;

typedef struct {
    uint64_t games_done;
    FeatureWeights features, feature_squares;
    NetworkFit move_classes[MOVE_CLASS_COUNT];
} FitCore;

/* What is being learned. The three arrays hold no pointers, so a checkpoint is their bytes. */
typedef struct {
    FitCore *core;
    ShapeStrength *shapes;
    Strength *pattern_weights;
    const PatternPriors *pattern_priors;
    uint64_t seed;

    /* The shapes as a tracker needs them. fit_total_shapes brings the nodes up to date. */
    Buffer segment;
    ShapeIndex index;
    ShapeNode *nodes;
} Fit;

/* False when memory runs out. Call fit_free whatever it gives. */
bool fit_start(Fit *fit, const MinedShapes *shapes, const PatternPriors *pattern_priors,
               uint64_t seed);
void fit_total_shapes(Fit *fit);
void fit_free(Fit *fit);

#endif
