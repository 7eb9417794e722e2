/* A mined shape as a diagram. */
#ifndef COMPILER_EMIT_SHAPE_PICTURE_H
#define COMPILER_EMIT_SHAPE_PICTURE_H

#include "compiler/learn/ranking/harvest.h"
#include "runtime/db/picture.h"

/* The first `count` points of `offsets` around a `*`, within a rectangle of `?` that is cut off
 * where they leave the board. `cells` is where the picture's cells are put. */
Picture shape_picture(const Neighbourhood *shape, const Offset *offsets, int count,
                      Cell cells[MAX_BOARD_AREA]);

/* The reverse of shape_picture: gives the size of the shape that the picture shows, or 0 if it
 * shows none. */
uint32_t shape_of_picture(const Spiral *spiral, const Picture *picture, Neighbourhood *shape);

#endif
