/* Following one game to see when patterns arise for the side to move, and what becomes of them. */
#ifndef RUNTIME_STUDY_OCCASIONS_H
#define RUNTIME_STUDY_OCCASIONS_H

#include "runtime/base/map.h"
#include "runtime/match/finder.h"

enum { NOT_TAKEN = -1 };

/* One pattern, for one colour, at one move or on one set of points. Both moments are the number of
 * moves played before. */
typedef struct {
    Match match;
    int arose, taken;
} Occasion;

/* Zeroed, it is at the start of a game. */
typedef struct {
    VECTOR(Occasion) list; /* in the order in which they arose */
    Map known;             /* their indexes */
    Matches found;
} Occasions;

/* Call before each move. False when memory runs out. */
bool occasions_watch(Occasions *occasions, Finder *finder, Board *board, Move next);
/* Leaves it ready for another game. */
void occasions_free(Occasions *occasions);

#endif
