/* Eyes as they stand, with no reading: true and false eyes, nakade, and what an eye space is worth.
 */
#ifndef RUNTIME_LIFE_EYES_H
#define RUNTIME_LIFE_EYES_H

#include "runtime/board/board.h"
#include "runtime/board/eye_rules.h"

enum { EYES_TO_LIVE = 2 };

/* How many eyes there are if the opponent moves first, and if their owner does; at most two. */
typedef struct {
    int least, most;
    Point vital; /* where both want to play, or NO_POINT */
} Eyes;

/* nakade_middle, for a set. */
Point nakade_point(const PointSet *shape);

/* What spaces are worth to `color`. They may hold opposing stones, taken to be dead. Two chances of
 * an eye are as good as one eye. */
Eyes eyes_of_spaces(const Board *board, Color color, const PointSet *spaces);

#endif
