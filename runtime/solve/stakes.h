/* Solving with no goal given: every prize is read with each side starting, and the move is the one
 * that gains most in all of them together. */
#ifndef RUNTIME_SOLVE_STAKES_H
#define RUNTIME_SOLVE_STAKES_H

#include "runtime/reader/reading.h"

typedef struct {
    Goal goal;  /* the largest prize whose fate the move changes, or failing that, might change */
    Point move; /* NO_POINT if nothing is at stake */
    bool more_in_doubt; /* something larger might be won in its place */
} Stakes;

/* `expected` is how likely a professional is to play each point. What was read stays in the
 * reader's tree. False without memory. */
bool stakes_find(Stakes *stakes, Reader *reader, Board *board, Color starter,
                 const float expected[GRID_POINTS], Allowance *allowance);

#endif
