/* The patterns of the `small-board` segment, which correct the model on boards that it has seen
 * little of. Their diagrams are tiny and fit nearly everywhere, so they are not followed from move
 * to move, as the library's are, but tried at each likely move. */
#ifndef RUNTIME_ENGINE_PROPOSALS_SMALL_BOARD_H
#define RUNTIME_ENGINE_PROPOSALS_SMALL_BOARD_H

#include "runtime/db/library.h"
#include "runtime/match/firing.h"

/* It belongs to one thread, and the library must outlive it. */
typedef struct {
    PatternSets sets;
    Matcher *matchers[MOST_DATABASES];
    Hits hits;
    Firing firing;
    Matches matches; /* of the last search */
} SmallBoardFinder;

/* Takes a zeroed one. Free it whatever this gives. */
bool small_board_finder_open(SmallBoardFinder *finder, Library *library, Error *error);
void small_board_finder_free(SmallBoardFinder *finder);
/* Finds the patterns that fire for the side to move at those points, each once for a move. False
 * when memory runs out. */
bool small_board_find(SmallBoardFinder *finder, Board *board, const PointSet *moves);

#endif
