#include "runtime/life/groups.h"

#include <string.h>

#include "runtime/board/blocks.h"

/* An enclosed space any larger is territory in which the opponent may yet live. */
enum { LARGEST_EYE_SPACE = 9 };
/* Friends that are shut in with less room than this share their fate, unless one is less than a
 * fourth of them. Chosen on half of the regression questions. */
enum { OPEN_ROOM = 20, SMALLEST_SHARE = 4, FEWEST_IN_A_GROUP = 4 };

void share_by_distance(PointSet sides[3], const PointSet *open, int reach)
{
    PointSet left = *open;
    PointSet black = sides[BLACK];
    PointSet white = sides[WHITE];
    sides[BLACK] = sides[WHITE] = (PointSet){0};
    for (int step = 0; step < reach && !(set_is_empty(&black) && set_is_empty(&white)); step++) {
        black = set_dilate(&black, &left);
        white = set_dilate(&white, &left);
        for (int row = 0; row < SET_ROWS; row++) {
            sides[BLACK].rows[row] |= black.rows[row] & ~white.rows[row];
            sides[WHITE].rows[row] |= white.rows[row] & ~black.rows[row];
            left.rows[row] &= ~(black.rows[row] | white.rows[row]);
        }
    }
}

static bool is_linked_at(const Board *board, Point liberty, const PointSet *liberties, Block other)
{
    if (move_liberties(board, opponent(board_at(board, other)), liberty, 2) < 2 &&
        !move_captures(board, opponent(board_at(board, other)), liberty))
        return true;
    FOR_EACH_IN_SET (second, liberties)
        if (second != liberty && touches_block(board, second, other))
            return true;
    return false;
}

/* Adds to `stones` the block and all that is linked to it. */
static void add_linked(const Board *board, Point stone, PointSet *stones)
{
    Point waiting[MAX_BOARD_AREA] = {stone};
    int count = 1;
    FOR_EACH_STONE (member, board, stone)
        set_add(stones, member);
    while (count) {
        PointSet liberties = block_liberty_set(board, waiting[--count]);
        FOR_EACH_IN_SET (liberty, &liberties) {
            FOR_EACH_NEIGHBOUR (next, liberty) {
                if (board_at(board, next) != board_at(board, stone) || set_has(stones, next) ||
                    !is_linked_at(board, liberty, &liberties, block_at(board, next)))
                    continue;
                FOR_EACH_STONE (member, board, next)
                    set_add(stones, member);
                waiting[count++] = next;
            }
        }
    }
}

PointSet linked_stones(const Board *board, Point stone)
{
    PointSet stones = {0};
    add_linked(board, stone, &stones);
    return stones;
}

/* The small spaces that only this group's stones border, with any opposing stones inside. */
static PointSet enclosed_spaces(const Board *board, const Group *group)
{
    PointSet others = set_of_board(board->size);
    set_subtract(&others, &board->points[group->color]);
    PointSet starts = set_dilate(&group->stones, &board->points[EMPTY]);
    PointSet spaces = {0};
    for (Point first; (first = set_next(&starts, NO_POINT));) {
        PointSet space = {0};
        set_add(&space, first);
        space = set_flood(&space, &others);
        set_subtract(&starts, &space);
        if (set_count(&space) <= LARGEST_EYE_SPACE)
            set_unite(&spaces, &space);
    }
    return spaces;
}

static Group grow_group(const Board *board, Point stone, const PointSet *stones,
                        const PointSet *room)
{
    Group group = {.color = board_at(board, stone)};
    PointSet own = *stones;
    set_unite(&own, room);
    for (Point next = stone; next;) {
        add_linked(board, next, &group.stones);
        set_intersect(&group.stones, stones);
        group.room = set_flood(&group.stones, &own);
        PointSet reached = group.room;
        set_intersect(&reached, stones);
        set_subtract(&reached, &group.stones);
        next = set_next(&reached, NO_POINT);
    }
    set_intersect(&group.room, room);
    PointSet liberties = set_dilate(&group.stones, &board->points[EMPTY]);
    PointSet spaces = enclosed_spaces(board, &group);
    set_unite(&spaces, &group.room);
    group.stone_count = set_count(&group.stones);
    group.room_size = set_count(&group.room);
    group.liberties = set_count(&liberties);
    group.eyes = eyes_of_spaces(board, group.color, &spaces);
    return group;
}

Group group_of(const Board *board, Point stone)
{
    Color color = board_at(board, stone);
    PointSet room[3] = {[BLACK] = board->points[BLACK], [WHITE] = board->points[WHITE]};
    share_by_distance(room, &board->points[EMPTY], MAX_BOARD_AREA);
    return grow_group(board, stone, &board->points[color], &room[color]);
}

/* The stones, with the friends that they reach by way of `room`, which is left with what they
 * crossed. It stops once that is `most` points. */
static PointSet spread_through(const Board *board, PointSet stones, PointSet *room, int most)
{
    const PointSet *friends = &board->points[board_at(board, set_next(&stones, NO_POINT))];
    PointSet crossed = {0};
    for (int before = -1, count = 0; count != before && count < most;) {
        set_unite(&crossed, &stones);
        crossed = set_dilate(&crossed, room);
        PointSet met = set_dilate(&crossed, friends);
        FOR_EACH_IN_SET (friend, &met)
            if (!set_has(&stones, friend))
                add_linked(board, friend, &stones);
        before = count;
        count = set_count(&crossed);
    }
    *room = crossed;
    return stones;
}

static void add_surroundings(PointSet *set, const Board *board, PointSet points)
{
    PointSet whole = set_of_board(board->size);
    points = set_dilate(&points, &whole);
    points = set_dilate(&points, &whole);
    set_unite(set, &points);
}

/* Whether the room is small, and leads to no more of the quiet points above the second line. */
static bool is_shut_in(const Board *board, const PointSet *room, const PointSet *quiet)
{
    PointSet beyond = set_dilate(room, quiet);
    set_subtract(&beyond, room);
    FOR_EACH_IN_SET (point, &beyond)
        if (point_line(board->size, point) > 2)
            return false;
    return set_count(room) < OPEN_ROOM;
}

PointSet group_stones(const Board *board, Point stone, PointSet *examined)
{
    Color color = board_at(board, stone);
    PointSet linked = linked_stones(board, stone);
    int count = set_count(&linked);
    PointSet quiet = board->points[EMPTY];
    PointSet contested = set_dilate(&board->points[opponent(color)], &quiet);
    set_subtract(&quiet, &contested);
    PointSet liberties = set_dilate(&board->points[color], &quiet);
    PointSet room = set_dilate(&liberties, &quiet);
    PointSet stones = spread_through(board, linked, &room, OPEN_ROOM);
    bool together =
        is_shut_in(board, &room, &quiet) && set_count(&stones) <= SMALLEST_SHARE * count;
    set_unite(&room, &stones);
    add_surroundings(examined, board, room);
    if (together)
        return stones;
    /* So few stones would only be a tail of the friends with whom they share liberties. */
    if (count >= FEWEST_IN_A_GROUP || block_liberties(board, stone) == 1)
        return linked;
    stones = spread_through(board, linked, &liberties, MAX_BOARD_AREA);
    add_surroundings(examined, board, stones);
    return stones;
}

bool groups_find(Groups *groups, const Board *board, const PointSet *dead)
{
    PointSet open = board->points[EMPTY];
    PointSet stones[3] = {[BLACK] = board->points[BLACK], [WHITE] = board->points[WHITE]};
    if (dead) {
        set_unite(&open, dead);
        set_subtract(&stones[BLACK], dead);
        set_subtract(&stones[WHITE], dead);
    }
    PointSet room[3] = {[BLACK] = stones[BLACK], [WHITE] = stones[WHITE]};
    share_by_distance(room, &open, MAX_BOARD_AREA);
    groups->list.count = 0;
    memset(groups->index, -1, sizeof groups->index);
    for (Color color = BLACK; color <= WHITE; color++) {
        for (Point first; (first = set_next(&stones[color], NO_POINT));) {
            Group group = grow_group(board, first, &stones[color], &room[color]);
            set_subtract(&stones[color], &group.stones);
            FOR_EACH_IN_SET (point, &group.stones)
                groups->index[point] = (int16_t)groups->list.count;
            FOR_EACH_IN_SET (point, &group.room)
                groups->index[point] = (int16_t)groups->list.count;
            if (!VECTOR_PUSH(&groups->list, group))
                return false;
        }
    }
    return true;
}

void groups_free(Groups *groups)
{
    VECTOR_FREE(&groups->list);
}
