/* The policy: how likely each move is to be good, before any playout. */
#ifndef RUNTIME_ENGINE_POLICY_H
#define RUNTIME_ENGINE_POLICY_H

#include "runtime/engine/tuning.h"
#include "runtime/playout/quick_board.h"
#include "runtime/rank/ranker.h"

/* Fills in a weight for each move of the side to move, PASS among them: its learned chance, more if
 * playouts find it urgent, and 0 if it is illegal or fills an eye. `quick` shows the same position
 * as `board`. Gives the learned chances alone, or NULL when memory runs out. */
const Ranking *rate_moves(Ranker *ranker, Board *board, const QuickBoard *quick,
                          const Tuning *tuning, float policy[GRID_POINTS]);
/* Adds what the quick board knows from an earlier position. */
void add_known_moves(const QuickBoard *quick, const Tuning *tuning, float policy[GRID_POINTS]);

/* A chance, times the factor whose logarithm is `lift`. One that rises starts from the floor. */
static inline float lifted(float chance, float lift, const Tuning *tuning)
{
    const float steepest = 30;
    float factor = expf(MIN(MAX(lift, -steepest), steepest));
    return chance * factor + tuning->model_floor * MAX(factor - 1, 0);
}

#endif
