/* Makes problems out of game positions by walling stones in. Players seldom let a group be shut in,
 * or a race be played out, so records alone hold too few of either. */
#ifndef COMPILER_LEARN_FIGHTS_WALLING_H
#define COMPILER_LEARN_FIGHTS_WALLING_H

#include "runtime/board/board.h"

/* Surrounds the stones, with their liberties and the room between them and the edge. The wall has a
 * few gaps. */
void wall_in_group(Board *board, const PointSet *stones, Random *random);
/* Surrounds each of two opposing groups, with its liberties and its eyes. */
void wall_in_race(Board *board, const PointSet stones[2], Random *random);
/* Puts a group of `owner` with one eye space of a random shape on the board, in place of whatever
 * was near `point`, and surrounds it. Gives one of its stones, or NO_POINT. */
Point build_eye_space(Board *board, Point point, Color owner, Random *random);

#endif
