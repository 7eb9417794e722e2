#include "runtime/board/point_set.h"

#include <string.h>

/* The builtin is a library call on processors that may lack the instruction; this fills vectors. */
int set_count(const PointSet *set)
{
    uint32_t count = 0;
    for (int row = 0; row < SET_ROWS; row++) {
        uint32_t bits = set->rows[row];
        bits -= bits >> 1 & 0x55555555;
        bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
        bits = (bits + (bits >> 4)) & 0x0f0f0f0f;
        count += (bits + (bits >> 8)) & 0x00ff00ff;
    }
    return (int)((count + (count >> 16)) & 0xffff);
}

void set_bounds(const PointSet *set, Offset *low, Offset *high)
{
    *low = (Offset){MAX_BOARD_SIZE, MAX_BOARD_SIZE};
    *high = (Offset){0, 0};
    FOR_EACH_IN_SET (point, set) {
        *low = (Offset){MIN(low->x, point_x(point)), MIN(low->y, point_y(point))};
        *high = (Offset){MAX(high->x, point_x(point)), MAX(high->y, point_y(point))};
    }
}

PointSet set_of_board(BoardSize size)
{
    PointSet set = {0};
    for (int y = 0; y < size.height; y++)
        set.rows[y + 1] = ((1U << size.width) - 1) << 1;
    return set;
}

static inline uint32_t dilated_row(const PointSet *set, int row)
{
    uint32_t own = set->rows[row];
    return own | own << 1 | own >> 1 | set->rows[row - 1] | set->rows[row + 1];
}

PointSet set_dilate(const PointSet *set, const PointSet *within)
{
    PointSet grown = {0};
    /* The last row is done apart, so that the others fill whole vectors. */
    for (int row = 1; row < MAX_BOARD_SIZE; row++)
        grown.rows[row] = dilated_row(set, row) & within->rows[row];
    grown.rows[MAX_BOARD_SIZE] = dilated_row(set, MAX_BOARD_SIZE) & within->rows[MAX_BOARD_SIZE];
    return grown;
}

PointSet set_flood(const PointSet *seeds, const PointSet *within)
{
    PointSet reached = *seeds;
    set_intersect(&reached, within);
    for (;;) {
        PointSet grown = set_dilate(&reached, within);
        if (memcmp(&grown, &reached, sizeof grown) == 0)
            return reached;
        reached = grown;
    }
}

PointSet set_take_part(PointSet *set)
{
    PointSet seed = {0};
    set_add(&seed, set_next(set, NO_POINT));
    PointSet part = set_flood(&seed, set);
    set_subtract(set, &part);
    return part;
}
