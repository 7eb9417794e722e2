/* Makes a life-and-death problem, as books print them, out of a corner or side of a game position:
 * a few stones with room along the edge, a wall round them, and an empty board beyond. */
#ifndef COMPILER_LEARN_FIGHTS_CUTTING_OUT_H
#define COMPILER_LEARN_FIGHTS_CUTTING_OUT_H

#include "runtime/board/board.h"

/* Gives a stone of the group that is shut in, or NO_POINT if this try found none. Either way the
 * position is gone. */
Point cut_out_problem(Board *board, Random *random);

#endif
