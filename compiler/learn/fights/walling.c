#include "compiler/learn/fights/walling.h"

#include "runtime/board/blocks.h"

enum { LARGEST_EYE = 8, LARGEST_SPACE_BUILT = 10 };

static Color color_of(const Board *board, const PointSet *stones)
{
    return board_at(board, set_next(stones, NO_POINT));
}

static void build_wall(Board *board, Color color, const PointSet *room, const PointSet *kept,
                       double share, Random *random)
{
    PointSet wall = set_dilate(room, &board->points[EMPTY]);
    set_subtract(&wall, kept);
    FOR_EACH_IN_SET (point, &wall)
        if (random_fraction(random) < share)
            board_play(board, color, point);
}

/* The stones, their liberties, and the small spaces that they shut in. */
static PointSet room_with_eyes(const Board *board, const PointSet *stones)
{
    PointSet open = board->points[EMPTY];
    set_unite(&open, &board->points[opponent(color_of(board, stones))]);
    PointSet room = set_dilate(stones, &board->points[EMPTY]);
    for (PointSet left = room; !set_is_empty(&left);) {
        PointSet part = set_take_part(&left);
        part = set_flood(&part, &open);
        set_subtract(&left, &part);
        if (set_count(&part) <= LARGEST_EYE)
            set_unite(&room, &part);
    }
    set_unite(&room, stones);
    return room;
}

void wall_in_group(Board *board, const PointSet *stones, Random *random)
{
    Color attacker = opponent(color_of(board, stones));
    PointSet room = room_with_eyes(board, stones);
    PointSet upper = {0};
    FOR_EACH_IN_SET (stone, stones) {
        FOR_EACH_NEIGHBOUR (next, stone) {
            int line = point_line(board->size, stone);
            if (board_at(board, next) == EMPTY && line <= 4 && point_line(board->size, next) > line)
                set_add(&upper, next);
        }
    }
    /* The wall leans on the stones from above, and leaves them the way down to the edge. */
    FOR_EACH_IN_SET (point, &upper)
        if (point_line(board->size, point) > 2 && random_fraction(random) < 0.8)
            set_remove(&room, point);
    for (int line = 3; line > 1; line--)
        FOR_EACH_IN_SET (point, &room)
            FOR_EACH_NEIGHBOUR (next, point)
                if (point_line(board->size, point) == line && board_at(board, next) == EMPTY &&
                    point_line(board->size, next) < line)
                    set_add(&room, next);
    PointSet kept = room;
    PointSet beside = set_dilate(&room, &board->points[EMPTY]);
    FOR_EACH_IN_SET (point, &beside)
        if (point_line(board->size, point) == 1)
            set_add(&kept, point);
    build_wall(board, attacker, &room, &kept, 0.9, random);
}

static PointSet with_diagonals(const PointSet *set, const PointSet *whole)
{
    PointSet wider = set_dilate(set, whole);
    FOR_EACH_IN_SET (point, set)
        for (int i = 0; i < 4; i++)
            set_add(&wider, point + DIAGONAL_STEPS[i]);
    set_intersect(&wider, whole);
    return wider;
}

void wall_in_race(Board *board, const PointSet stones[2], Random *random)
{
    PointSet whole = set_of_board(board->size);
    PointSet rooms[2] = {room_with_eyes(board, &stones[0]), room_with_eyes(board, &stones[1])};
    Color colors[2] = {color_of(board, &stones[0]), color_of(board, &stones[1])};
    PointSet kept = rooms[0];
    set_unite(&kept, &rooms[1]);
    /* With the rest of the board cleared, the walls have liberties to spare. */
    PointSet far = whole;
    PointSet near = random_below(random, 3) ? kept : set_dilate(&kept, &whole);
    set_subtract(&far, &near);
    FOR_EACH_IN_SET (point, &far)
        if (board_at(board, point) != EMPTY)
            board_set(board, point, EMPTY);
    for (int side = 0; side < 2; side++)
        build_wall(board, colors[!side], &rooms[side], &kept, 1, random);
    double solidity = 0.5 + random_fraction(random);
    for (int side = 0; side < 2; side++) {
        PointSet corners = with_diagonals(&rooms[side], &board->points[EMPTY]);
        set_subtract(&corners, &kept);
        FOR_EACH_IN_SET (point, &corners)
            if (random_fraction(random) < solidity)
                board_play(board, colors[!side], point);
    }
}

/* Compact shapes come up more often, since a point is as likely as it has neighbours in the shape.
 */
static PointSet grow_shape(const Board *board, Point first, int size, Random *random)
{
    PointSet shape = {0};
    Point points[LARGEST_SPACE_BUILT] = {first};
    set_add(&shape, first);
    for (int count = 1, tries = 0; count < size && tries < 100; tries++) {
        Point next = points[random_below(random, count)] + NEIGHBOUR_STEPS[random_below(random, 4)];
        if (board_at(board, next) != OFF_BOARD && !set_has(&shape, next) &&
            (point_line(board->size, next) <= point_line(board->size, first) + 1))
            set_add(&shape, points[count++] = next);
    }
    return shape;
}

static void scatter(Board *board, const PointSet *points, Color color, double share, Random *random)
{
    FOR_EACH_IN_SET (point, points)
        if (random_fraction(random) < share)
            board_play(board, color, point);
}

Point build_eye_space(Board *board, Point point, Color owner, Random *random)
{
    PointSet whole = set_of_board(board->size);
    PointSet rings[5] = {
        grow_shape(board, point, 3 + random_below(random, LARGEST_SPACE_BUILT - 2), random)};
    rings[1] = set_dilate(&rings[0], &whole);
    rings[2] = with_diagonals(&rings[0], &whole);
    rings[3] = with_diagonals(&rings[2], &whole);
    rings[4] = set_dilate(&rings[3], &whole);
    FOR_EACH_IN_SET (near, &rings[4])
        board_set(board, near, EMPTY);
    for (int i = 4; i; i--)
        set_subtract(&rings[i], &rings[i - 1]);
    bool solid = random_below(random, 2);
    scatter(board, &rings[1], owner, solid ? 1 : 0.85, random);
    scatter(board, &rings[2], owner, solid ? 0.9 : 0.6, random);
    scatter(board, &rings[2], opponent(owner), 0.7, random);
    PointSet stones = rings[1];
    set_unite(&stones, &rings[2]);
    set_intersect(&stones, &board->points[owner]);
    scatter(board, &rings[3], opponent(owner), 0.7 + 0.3 * random_fraction(random), random);
    PointSet kept = set_dilate(&stones, &board->points[EMPTY]);
    set_intersect(&kept, &rings[3]);
    PointSet behind = set_dilate(&kept, &rings[4]);
    scatter(board, &behind, opponent(owner), 1, random);
    scatter(board, &rings[0], opponent(owner), 0.3 * random_fraction(random), random);
    set_intersect(&stones, &board->points[owner]);
    return stone_of_largest_block(board, &stones);
}
