/* Solving with no goal given. */
#ifndef RUNTIME_SOLVE_STAKES_H
#define RUNTIME_SOLVE_STAKES_H

#include "runtime/reader/sampler/study.h"
#include "runtime/solve/solve.h"

/* Finds the move that gains most in the position's main fight, and from what it gains, the goal.
 * Fills in the solution but for its alternatives, and leaves the study with that goal at stake.
 * False if there is no fight. */
bool solve_for_stakes(Study *study, Budget budget, Solution *solution);

#endif
