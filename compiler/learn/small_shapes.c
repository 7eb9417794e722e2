#include "compiler/learn/small_shapes.h"

uint32_t least_orientation(const ShapeTurns *turns, uint32_t index)
{
    uint32_t least = index;
    for (int orientation = 1; orientation < ORIENTATIONS; orientation++) {
        uint32_t turned = 0;
        for (int cell = 0; cell < PLAYOUT_CELLS; cell++) {
            int to = turns->turned[orientation][cell];
            turned |= (uint32_t)playout_seen(index, cell) << 2 * to;
            turned |= playout_in_atari(index, cell) * PLAYOUT_ATARI_BITS[to] << PLAYOUT_ATARI_SHIFT;
        }
        least = MIN(least, turned);
    }
    return least;
}

ShapeTurns shape_turns(void)
{
    ShapeTurns turns;
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
        for (int cell = 0; cell < PLAYOUT_CELLS; cell++) {
            Offset to = orient(PLAYOUT_OFFSETS[cell], orientation);
            int place = 3 * (to.y + 1) + to.x + 1;
            turns.turned[orientation][cell] = place - (place > PLAYOUT_CELLS / 2);
        }
    }
    return turns;
}

Picture small_shape_picture(uint32_t index, Cell cells[MAX_BOARD_AREA])
{
    Neighbourhood shape = {0};
    for (int cell = 0; cell < PLAYOUT_CELLS; cell++)
        neighbourhood_set(&shape, cell, (Color)playout_seen(index, cell));
    return shape_picture(&shape, PLAYOUT_OFFSETS, PLAYOUT_CELLS, cells);
}
