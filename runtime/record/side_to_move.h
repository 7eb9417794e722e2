/* The side to move as people write it: "White to play", "白先", "Ход белых". */
#ifndef RUNTIME_RECORD_SIDE_TO_MOVE_H
#define RUNTIME_RECORD_SIDE_TO_MOVE_H

#include "runtime/board/point.h"

/* Whom a comment or a caption tells to play, or EMPTY. */
Color side_named_in(const char *text);

#endif
