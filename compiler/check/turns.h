/* Finds where a condition lets one side move twice running, as in `after(*) capture(a)` of a white
 * stone: Black has just played, and `capture` starts with Black. */
#ifndef COMPILER_CHECK_TURNS_H
#define COMPILER_CHECK_TURNS_H

#include "runtime/db/patterns.h"

typedef struct {
    const Instruction *second; /* the move or word that gives the second move, or NULL */
    Side side;
} RepeatedTurn;

RepeatedTurn find_repeated_turn(const PatternTable *table, uint32_t diagram);

#endif
