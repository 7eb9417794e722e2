#include "runtime/board/point_set.h"

#include <string.h>

int set_count(const PointSet *set)
{
    int count = 0;
    for (int row = 0; row < SET_ROWS; row += 2) {
        uint64_t bits = (uint64_t)set->rows[row] << 32 | set->rows[row + 1];
        count += bits ? __builtin_popcountll(bits) : 0; /* on some processors it is a call */
    }
    return count;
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
