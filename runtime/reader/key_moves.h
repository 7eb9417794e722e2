/* The words that ask whether a move is the key to a fight (docs/reference/conditions.md).
 *
 * They read the fight and not the move, so a hundred patterns round one group share a few readings.
 */
#ifndef RUNTIME_READER_KEY_MOVES_H
#define RUNTIME_READER_KEY_MOVES_H

#include "runtime/match/condition.h"
#include "runtime/reader/goal.h"

void key_moves_add_predicates(Reader *reader, Predicates *predicates);

#endif
