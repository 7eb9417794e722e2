/* The utility function of the tree search. What a playout's result is worth, from 0 to 1. Winning
 * is most of it in a close game. In a decided one, or with a handicap, every playout would have the
 * same winner and teach nothing, so there the worth shifts to the score, measured from what can be
 * expected. */
#ifndef RUNTIME_ENGINE_MCTS_UTILITY_H
#define RUNTIME_ENGINE_MCTS_UTILITY_H

#include <math.h>

#include "runtime/engine/tuning.h"
#include "runtime/judge/playout_stats.h"

typedef struct {
    float score_share; /* the rest is for winning */
    float par;         /* the lead that is worth half */
    float scale;       /* how many points are much */
} Utility;

/* For playouts like those of `stats`, with Black `shift` points better off. */
Utility utility_for(const PlayoutStats *stats, double shift, const Tuning *tuning);
/* Whether results gathered under one still serve under the other. */
bool utilities_agree(Utility one, Utility other);

static inline float lead_wins(float lead)
{
    return lead > 0 ? 1 : lead < 0 ? 0 : 0.5F;
}

/* For Black. */
static inline float utility_of(Utility utility, float lead)
{
    float excess = lead - utility.par;
    float score = 0.5F + 0.5F * excess / sqrtf(excess * excess + utility.scale * utility.scale);
    return utility.score_share * score + (1 - utility.score_share) * lead_wins(lead);
}

#endif
