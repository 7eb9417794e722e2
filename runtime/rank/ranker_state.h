/* The inside of a Ranker. */
#ifndef RUNTIME_RANK_RANKER_STATE_H
#define RUNTIME_RANK_RANKER_STATE_H

#include "runtime/rank/model.h"

struct Ranker {
    const RankModel *model;
    PriorScanner *scanner; /* NULL for RANK_QUICK */
    Tracker tracker;

    /* Of the last ranking. */
    ScoredMoves scored;
    Surroundings surroundings;
    float network_scores[SHORTLIST];
    float probabilities[MOVE_ROOM];
    Ranking ranking;
};

/* What `always` adds and `never` takes away: more than all the rest can make up for. */
static const float BINDING_WEIGHTS[] = {[BINDS_ALWAYS] = 100, [BINDS_NEVER] = -100};

#endif
