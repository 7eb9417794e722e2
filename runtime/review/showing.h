/* A line of the reader's, as a teacher would show it. */
#ifndef RUNTIME_REVIEW_SHOWING_H
#define RUNTIME_REVIEW_SHOWING_H

#include "runtime/reader/reader.h"
#include "runtime/review/mistake.h"

typedef struct {
    Reader *reader;
    Board *board; /* played on, and left as it was */
    const Goal *goal;
    Color starter, winner;
    PointSet region; /* unless it is empty, the line stays inside it */
} Showing;

/* The reader's loser plays whatever takes longest to refute, which is often a ladder breaker far
 * away. Here he resists where the stones are, and the winner has the last move. The first move
 * always stays. */
Variation line_to_show(const Showing *showing, Variation line);

#endif
