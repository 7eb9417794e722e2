#include "runtime/engine/mcts/priors.h"

#include <string.h>

#include "runtime/playout/tactics.h"

static const float PASS_CHANCE = 0.002F;
/* Professionals' games stop short of the crude fights that a search must get right, so what a
 * playout finds urgent gets up to this much more. */
static const float URGENT_SHARE = 0.15F;

bool rate_moves(Ranker *ranker, Board *board, const QuickBoard *quick, float chances[GRID_POINTS])
{
    const Ranking *ranking = ranker_rank(ranker, board, quick->to_move);
    if (!ranking)
        return false;
    memset(chances, 0, GRID_POINTS * sizeof *chances);
    for (int i = 0; i < ranking->count; i++) {
        Point point = ranking->points[i];
        chances[point] = quick_weight(quick, point) ? ranking->probabilities[i] + 1e-6F : 0;
    }
    UrgentMoves urgent;
    find_urgent_moves(quick, &urgent);
    for (int i = 0; i < urgent.count; i++)
        if (chances[urgent.points[i]] > 0)
            chances[urgent.points[i]] += URGENT_SHARE * urgent.odds[i] / urgent_total_odds(&urgent);
    chances[PASS] = PASS_CHANCE;
    return true;
}
