/* Life and death by counting eyes: the room round a block is cut into eye spaces, each is looked up
 * among the derived patterns (docs/internals/deriving.md), and their worths are added. */
#ifndef RUNTIME_FIGHT_EYE_COUNT_H
#define RUNTIME_FIGHT_EYE_COUNT_H

#include "runtime/board/board.h"
#include "runtime/db/eye_spaces.h"

/* Whether the block cannot be captured, with the board's side to move and whoever has the ko
 * threats, by what its owner can do within `zone`. False means only that the table cannot tell. */
bool lives_by_spaces(const SpaceTable *table, const Board *board, Point stone,
                     const PointSet *zone);
/* Whether the block is shut in by a wall with liberties and room to spare, and its spaces hold too
 * few eyes. The wall is trusted. False likewise. */
bool dies_by_spaces(const SpaceTable *table, const Board *board, Point stone);

#endif
