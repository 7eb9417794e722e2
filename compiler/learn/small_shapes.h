/* The 3x3 shapes round a move, by their index in the playout table. */
#ifndef COMPILER_LEARN_SMALL_SHAPES_H
#define COMPILER_LEARN_SMALL_SHAPES_H

#include "compiler/emit/shape_picture.h"
#include "runtime/db/playout_table.h"

/* Where each orientation takes each cell. */
typedef struct {
    int turned[ORIENTATIONS][PLAYOUT_CELLS];
} ShapeTurns;

ShapeTurns shape_turns(void);
/* The least index among the shape's orientations. */
uint32_t least_orientation(const ShapeTurns *turns, uint32_t index);

/* The picture's cells are put in `cells`. */
Picture small_shape_picture(uint32_t index, Cell cells[MAX_BOARD_AREA]);

#endif
