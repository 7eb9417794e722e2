/* Where two outcomes differ, and the faults that this alone shows. */
#ifndef RUNTIME_REVIEW_SWINGS_H
#define RUNTIME_REVIEW_SWINGS_H

#include "runtime/review/faults.h"

/* The mean of the outcome's owners over some points, from the side of `color`. */
float owned_share(const Outcome *outcome, const PointSet *points, Color color);
/* How much more of them the better move gives its player, from -2 to 2. */
float swing_of(const Comparison *comparison, const PointSet *points);

/* The point and those up to so many steps away. */
PointSet points_around(const Board *board, Point centre, int steps);

/* Whether the better move gains by stones near it, or by an area near it. If so, the mistake has
 * its fault. */
bool find_weak_stones(const Comparison *comparison);
bool find_territory(const Comparison *comparison);

#endif
