#include "runtime/engine/mcts/priors.h"

#include <string.h>

#include "runtime/playout/tactics.h"

/* The constants below were set by hand; no tuning run stands behind them. */

static const float PASS_PRIOR = 0.002F;
/* Professionals' games stop short of the crude fights that a search must get right, so what a
 * playout finds urgent gets up to this much more. */
static const float URGENT_SHARE = 0.15F;

bool rate_moves(Ranker *ranker, Board *board, const QuickBoard *quick, float policy[GRID_POINTS])
{
    const Ranking *ranking = ranker_rank(ranker, board, quick->to_move);
    if (!ranking)
        return false;
    memset(policy, 0, GRID_POINTS * sizeof *policy);
    for (int i = 0; i < ranking->count; i++) {
        Point point = ranking->points[i];
        policy[point] = quick_weight(quick, point) ? ranking->probabilities[i] + 1e-6F : 0;
    }
    UrgentMoves urgent;
    find_urgent_moves(quick, &urgent);
    for (int i = 0; i < urgent.count; i++)
        if (policy[urgent.points[i]] > 0)
            policy[urgent.points[i]] += URGENT_SHARE * urgent.odds[i] / urgent_total_odds(&urgent);
    policy[PASS] = PASS_PRIOR;
    return true;
}
