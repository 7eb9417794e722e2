/* Solving with no goal given: every prize is read with each side starting, and the move is the one
 * that gains most in all of them together. */
#ifndef RUNTIME_SOLVE_STAKES_H
#define RUNTIME_SOLVE_STAKES_H

#include "runtime/reader/reading.h"

/* Why a move may not be the answer, though it is read out to reach its goal. */
typedef enum {
    DOUBT_NONE,
    DOUBT_LARGER,   /* something larger might be won in its place */
    DOUBT_NEEDLESS, /* the goal is not known to be lost without it */
    DOUBT_SMALL,    /* the goal is only a link, which is seldom all that is at stake */
    DOUBT_RIVAL,    /* another move does as much */
    DOUBT_NO_GAIN,  /* no goal was found that any move reaches */
} StakesDoubt;

typedef struct {
    Goal goal;  /* the largest prize whose fate the move changes, or failing that, might change */
    Point move; /* NO_POINT if nothing is at stake */
    StakesDoubt doubt;
    Point rival; /* for DOUBT_RIVAL */
} Stakes;

/* `expected` is how likely a professional is to play each point. What was read stays in the
 * reader's tree. False without memory. */
bool stakes_find(Stakes *stakes, Reader *reader, Board *board, Color starter,
                 const float expected[GRID_POINTS], Allowance *allowance);

#endif
