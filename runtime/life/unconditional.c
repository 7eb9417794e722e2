#include "runtime/life/unconditional.h"

#include "runtime/board/blocks.h"
#include "runtime/life/eyes.h"

static PointSet part_at(Point point, const PointSet *within)
{
    PointSet seed = {0};
    set_add(&seed, point);
    return set_flood(&seed, within);
}

static PointSet all_but(const Board *board, const PointSet *points)
{
    PointSet rest = set_of_board(board->size);
    set_subtract(&rest, points);
    return rest;
}

/* A region is vital to a block that has all of its empty points as liberties. */
static void count_vital(const Board *board, const PointSet *region, const PointSet *alive,
                        uint8_t vital[GRID_POINTS])
{
    PointSet empty = *region;
    set_intersect(&empty, &board->points[EMPTY]);
    Point first = set_next(&empty, NO_POINT);
    if (!first)
        return;
    Block counted[4] = {0};
    FOR_EACH_NEIGHBOUR (next, first) {
        Block block = block_at(board, next);
        bool all = set_has(alive, next);
        for (int i = 0; i < next_side; i++)
            all &= counted[i] != block;
        counted[next_side] = block;
        for (Point point = first; point && all; point = set_next(&empty, point))
            all = touches_block(board, point, block);
        vital[block] = (uint8_t)MIN(vital[block] + all, EYES_TO_LIVE);
    }
}

PointSet invincible_stones(const Board *board, Color color)
{
    PointSet alive = board->points[color];
    for (bool changed = true; changed;) {
        uint8_t vital[GRID_POINTS] = {0};
        PointSet left = all_but(board, &alive);
        for (Point first; (first = set_next(&left, NO_POINT));) {
            PointSet region = part_at(first, &left);
            set_subtract(&left, &region);
            if (!sets_meet(&region, &board->points[color]))
                count_vital(board, &region, &alive, vital);
        }
        changed = false;
        FOR_EACH_IN_SET (stone, &board->points[color]) {
            if (set_has(&alive, stone) && vital[block_at(board, stone)] < EYES_TO_LIVE) {
                set_remove(&alive, stone);
                changed = true;
            }
        }
    }
    return alive;
}

/* A region between invincible stones, which the invader may fill as he likes. */
typedef struct {
    const Board *board;
    Color owner;
    PointSet points;
    PointSet inner; /* those that touch no invincible stone and hold no stone of the invader */
} Region;

/* With all else filled, whether every block that touches one eye also touches the other. */
static bool are_two_eyes(const Region *region, Point one, Point other)
{
    PointSet filled = region->points;
    set_remove(&filled, one);
    set_remove(&filled, other);
    PointSet walls[2] = {0};
    for (int i = 0; i < 2; i++) {
        FOR_EACH_NEIGHBOUR (next, i ? one : other) {
            if (next == one || next == other)
                return false;
            set_add(&walls[i], next);
        }
    }
    PointSet joined[2] = {set_flood(&walls[0], &filled), set_flood(&walls[1], &filled)};
    int count = set_count(&joined[0]);
    set_unite(&joined[0], &joined[1]);
    return count == set_count(&joined[1]) && count == set_count(&joined[0]);
}

static bool has_room_for_two_eyes(const Region *region)
{
    /* The owner's stones must be captured, and that fills their liberties. */
    const Board *board = region->board;
    PointSet filled = set_dilate(&board->points[region->owner], &board->points[EMPTY]);
    PointSet eyes = region->inner;
    set_subtract(&eyes, &filled);
    FOR_EACH_IN_SET (one, &eyes)
        for (Point other = set_next(&eyes, one); other; other = set_next(&eyes, other))
            if (are_two_eyes(region, one, other))
                return true;
    return false;
}

/* Whether the owner cannot fill all of a space but one point with a killing shape. */
static bool is_seki_space(const PointSet *space, const PointSet *liberties)
{
    FOR_EACH_IN_SET (last, liberties) {
        PointSet shape = *space;
        set_remove(&shape, last);
        if (nakade_point(&shape))
            return false;
    }
    return !set_is_empty(liberties);
}

/* Whether the wall round a space stands up to the filling of its liberties: one block must touch
 * them all, and any other two of one stone's. */
static bool wall_holds(const Region *region, const PointSet *space, const PointSet *liberties)
{
    PointSet filled = region->points;
    set_subtract(&filled, space);
    PointSet left = set_dilate(space, &filled);
    bool has_main_block = false;
    for (Point first; (first = set_next(&left, NO_POINT));) {
        PointSet block = part_at(first, &filled);
        set_subtract(&left, &block);
        PointSet touched = set_dilate(&block, liberties);
        PointSet stones = set_dilate(&touched, space);
        set_subtract(&stones, liberties);
        bool is_main = set_count(&touched) == set_count(liberties);
        if (set_count(&touched) < 2 || (!is_main && set_count(&stones) > 1))
            return false;
        has_main_block |= is_main;
    }
    return has_main_block;
}

/* Two stones leave only one eye when they are captured, but may be held in seki instead:
 *
 *       O O O
 *     O O . O
 *     O . X O O
 *     O O X . O
 *       O . O O
 *       O O O
 */
static bool can_hold_in_seki(const Region *region, Block pair)
{
    enum { PAIR_LIBERTIES = 6 };
    Point liberties[PAIR_LIBERTIES];
    int count = block_list_liberties(region->board, pair, liberties, PAIR_LIBERTIES);
    for (unsigned choice = 1; choice < 1U << count; choice++) {
        PointSet left_open = {0};
        for (int i = 0; i < count; i++)
            if (choice >> i & 1 && set_has(&region->inner, liberties[i]))
                set_add(&left_open, liberties[i]);
        PointSet space = block_stone_set(region->board, pair);
        set_unite(&space, &left_open);
        if (is_seki_space(&space, &left_open) && wall_holds(region, &space, &left_open))
            return true;
    }
    return false;
}

static bool invader_can_live(const Region *region)
{
    const Board *board = region->board;
    FOR_EACH_IN_SET (point, &region->points)
        if (board_at(board, point) == region->owner && block_at(board, point) == point &&
            block_size(board, point) == 2 && can_hold_in_seki(region, point))
            return true;
    return has_room_for_two_eyes(region);
}

PointSet unconditional_area(const Board *board, Color color)
{
    PointSet area = invincible_stones(board, color);
    if (set_is_empty(&area))
        return area;
    PointSet invaders = invincible_stones(board, opponent(color));
    PointSet left = all_but(board, &area);
    PointSet no_eyes = set_dilate(&area, &left);
    set_unite(&no_eyes, &board->points[opponent(color)]);
    for (Point first; (first = set_next(&left, NO_POINT));) {
        Region region = {board, color, .points = part_at(first, &left)};
        set_subtract(&left, &region.points);
        region.inner = region.points;
        set_subtract(&region.inner, &no_eyes);
        if (!sets_meet(&region.points, &invaders) && !invader_can_live(&region))
            set_unite(&area, &region.points);
    }
    return area;
}
