#include "runtime/engine/policy.h"

#include <string.h>

#include "runtime/playout/known_moves.h"
#include "runtime/playout/playout.h"
#include "runtime/playout/tactics.h"

const Ranking *rate_moves(Ranker *ranker, Board *board, const QuickBoard *quick,
                          const Tuning *tuning, float policy[GRID_POINTS])
{
    const Ranking *ranking = ranker_rank(ranker, board, quick->to_move);
    if (!ranking)
        return NULL;
    memset(policy, 0, GRID_POINTS * sizeof *policy);
    for (int i = 0; i < ranking->count; i++) {
        Point point = ranking->points[i];
        policy[point] = playout_may_play(quick, point) ? ranking->probabilities[i] + 1e-6F : 0;
    }
    UrgentMoves urgent;
    find_urgent_moves(quick, &urgent);
    for (int i = 0; i < urgent.count; i++)
        if (policy[urgent.points[i]] > 0)
            policy[urgent.points[i]] +=
                tuning->urgent_share * urgent.odds[i] / urgent_total_odds(&urgent);
    policy[PASS] = tuning->pass_prior;
    return ranking;
}

void add_known_moves(const QuickBoard *quick, const Tuning *tuning, float policy[GRID_POINTS])
{
    if (!quick->known)
        return;
    Point reply = known_reply(quick->known, quick);
    FOR_EACH_POINT (point, quick->size) {
        float lift = MIN(tuning->inherited_share * known_weight(quick->known, quick, point),
                         tuning->most_inherited);
        lift = point == reply ? MAX(lift, tuning->reply_weight) : lift;
        if (lift != 0 && policy[point] > 0)
            policy[point] = lifted(policy[point], lift, tuning);
    }
}
