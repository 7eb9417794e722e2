/* The priors of the tree search: how likely each move is to be good, before any playout. */
#ifndef RUNTIME_ENGINE_MCTS_PRIORS_H
#define RUNTIME_ENGINE_MCTS_PRIORS_H

#include "runtime/playout/quick_board.h"
#include "runtime/rank/ranker.h"

/* Fills in the learned chance of each move of the side to move, PASS among them, and 0 for what is
 * illegal or fills an eye. `quick` shows the same position as `board`.
 * False when memory runs out. */
bool rate_moves(Ranker *ranker, Board *board, const QuickBoard *quick, float policy[GRID_POINTS]);

#endif
