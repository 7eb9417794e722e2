/* The words of LAYER_BOARD: what can be seen on the board without reading. */
#ifndef RUNTIME_MATCH_FACTS_H
#define RUNTIME_MATCH_FACTS_H

#include "runtime/match/condition.h"

/* Unlike a predicate's, its arguments may be sets with no point. */
WordValue board_fact(const WordCall *call);

/* The word `enclosed`. Adds the points that decide it to `depends`. */
bool stones_are_enclosed(const Board *board, const WordArgument *at, PointSet *depends);

#endif
