/* The faults that are about a fight which the better move decides. */
#ifndef RUNTIME_REVIEW_FIGHTS_H
#define RUNTIME_REVIEW_FIGHTS_H

#include "runtime/review/faults.h"

/* Whether there is one. If so, the mistake has its fault, goal, stones and lines. */
bool find_fight(const Comparison *comparison);

/* Reads the goal after a move, which may be a pass, with the other side to start. The result is the
 * mover's, and a goal to take stones that the move has taken works. */
Answer read_after(Reader *reader, Board *board, Move move, const Goal *goal);

/* What follows the move in such an answer, as it is to be shown. */
Variation sequel_of(Reader *reader, Board *board, Move move, const Goal *goal,
                    const Answer *answer);

#endif
