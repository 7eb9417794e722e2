/* The inside of a RankModel, and the keys under which its weights are stored. */
#ifndef RUNTIME_RANK_MODEL_H
#define RUNTIME_RANK_MODEL_H

#include "runtime/rank/move_network.h"
#include "runtime/rank/prior_scan.h"
#include "runtime/rank/ranker.h"

struct RankModel {
    FeatureWeights features;
    MoveNetwork *networks; /* by MoveClass, or NULL */
    ShapeIndex shapes;
    PatternPriors pattern_priors;
};

/* "contact-rows" or "contact-mixing", by value. */
typedef struct {
    char text[32];
} NetworkKey;

NetworkKey network_key(MoveClass move_class, bool dense);

#endif
