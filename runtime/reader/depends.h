/* The points that a piece of reading depends on. */
#ifndef RUNTIME_READER_DEPENDS_H
#define RUNTIME_READER_DEPENDS_H

#include "runtime/board/board.h"

/* `points` are those that the reading played on or looked at. */
PointSet reading_depends_on(const Board *board, const PointSet *points);

#endif
