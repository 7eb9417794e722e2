/* Cuts a new pattern out of a position, as source text for its author to refine. */
#ifndef COMPILER_EDIT_CUTTING_H
#define COMPILER_EDIT_CUTTING_H

#include "runtime/base/buffer.h"
#include "runtime/db/picture.h"

typedef struct {
    const char *name;
    const char *origin; /* for a comment: where it comes from. May be NULL */
    PointSet area;      /* the rectangle around these points becomes the diagram */
    Color color;        /* the side that becomes X */
    Point move;         /* an empty point of the area, or NO_POINT for a fact */
    PointSet shown;     /* the rectangle around these is the example; none is the whole board */
} Cutting;

/* The square of this radius around a point, as far as the board goes. */
PointSet square_around(BoardSize size, Point centre, int radius);

/* Adds the pattern, with the position as its first example. */
void cut_pattern(const Board *board, const Cutting *cutting, Buffer *out);
/* Adds the rows of the example, with the last move and the ko where they lie in it. */
void cut_position(const Board *board, const Cutting *cutting, Buffer *out);
/* Adds an `example` or `counterexample` block alone. It ignores the name and the origin. */
void cut_example(const Board *board, const Cutting *cutting, bool is_counterexample, Buffer *out);

#endif
