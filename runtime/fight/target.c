#include "runtime/fight/target.h"

#include "runtime/board/blocks.h"
#include "runtime/tactics/ladder.h"

enum {
    SPARED_PERCENT = 60,
    /* A block with fewer liberties may still be netted on its way out of the zone. */
    LIBERTIES_TO_GET_OUT = 4,
    LIBERTIES_TO_RUN = 3,
};

Target target_of_block(const Board *board, Point stone, int safe_liberties)
{
    Target target = {TARGET_BLOCK, board_at(board, stone), stone, .needed = safe_liberties};
    set_add(&target.points, stone);
    return target;
}

Target target_of_group(const Board *board, Point stone, const PointSet *stones, Point rival)
{
    int count = set_count(stones);
    int needed = count - count * SPARED_PERCENT / 100;
    return (Target){TARGET_GROUP, board_at(board, stone), stone, rival, *stones, needed};
}

Target target_of_link(const Board *board, Point a, Point b)
{
    Target target = {.kind = TARGET_LINK, .owner = board_at(board, a), .a = a, .b = b};
    set_add(&target.points, a);
    set_add(&target.points, b);
    return target;
}

static PointSet held_points(const Target *target, const Board *board)
{
    PointSet held = target->points;
    set_intersect(&held, &board->points[target->owner]);
    return held;
}

static void add_block(PointSet *set, const Board *board, Point stone)
{
    if (!set_has(set, stone))
        FOR_EACH_STONE (member, board, stone)
            set_add(set, member);
}

PointSet target_stones(const Target *target, const Board *board)
{
    PointSet held = held_points(target, board);
    PointSet stones = {0};
    FOR_EACH_IN_SET (point, &held)
        add_block(&stones, board, point);
    return stones;
}

static int points_missing(const Target *target, const Board *board)
{
    if (target->kind != TARGET_GROUP)
        return (board_at(board, target->a) != target->owner) +
               (target->kind == TARGET_LINK && board_at(board, target->b) != target->owner);
    PointSet held = held_points(target, board);
    return target->needed - set_count(&held);
}

static bool can_take_back(const Board *board, Color owner, Point point, bool has_threat)
{
    if (board_at(board, point) != EMPTY || (point == board->state.ko && !has_threat))
        return false;
    FOR_EACH_NEIGHBOUR (next, point)
        if (board_at(board, next) == EMPTY)
            return false;
    return move_captures(board, owner, point) > 0;
}

bool target_is_captured(const Target *target, const Board *board, bool owner_has_threat)
{
    int missing = points_missing(target, board);
    if (missing != 1 || board->state.to_move != target->owner)
        return missing > 0;
    FOR_EACH_IN_SET (point, &target->points)
        if (can_take_back(board, target->owner, point, owner_has_threat))
            return false;
    return true;
}

/* Crawling along the edge gets nowhere, unless it reaches a friend with liberties of his own. */
static bool has_got_out(const Target *target, const Board *board, const PointSet *zone)
{
    PointSet stones = target_stones(target, board);
    PointSet exits = set_dilate(&stones, &board->points[EMPTY]);
    set_subtract(&exits, zone);
    if (set_is_empty(&exits))
        return false;
    bool many = set_count(&exits) >= LIBERTIES_TO_GET_OUT;
    PointSet out = {0};
    FOR_EACH_IN_SET (exit, &exits) {
        if (!many && point_line(board->size, exit) <= 2)
            continue;
        FOR_EACH_NEIGHBOUR (next, exit)
            if (set_has(&stones, next) && block_liberties(board, next) >= LIBERTIES_TO_GET_OUT)
                add_block(&out, board, next);
    }
    set_intersect(&out, &target->points);
    return set_count(&out) >= target->needed;
}

/* A chase that is no ladder is not followed beyond the zone, but for along the edge. */
static bool has_escaped(const Target *target, const Board *board, const PointSet *zone)
{
    int liberties = block_liberties(board, target->a);
    if (liberties >= target->needed || liberties < LIBERTIES_TO_RUN)
        return liberties >= target->needed;
    FOR_EACH_STONE (stone, board, target->a)
        if (!set_has(zone, stone) && point_line(board->size, stone) > 2)
            return true;
    return false;
}

static bool is_joined(const Target *target, Board *board)
{
    if (board_at(board, target->a) != target->owner ||
        block_at(board, target->a) != block_at(board, target->b))
        return false;
    LadderTrace trace = {0};
    bool caught = board->state.to_move == target->owner ? !ladder_escapes(board, target->a, &trace)
                                                        : ladder_captures(board, target->a, &trace);
    return !caught && !trace.ko;
}

bool target_is_safe(const Target *target, Board *board, const PointSet *zone)
{
    if (target->kind == TARGET_GROUP)
        return has_got_out(target, board, zone);
    if (target->kind == TARGET_LINK)
        return is_joined(target, board);
    return board_at(board, target->a) == target->owner && has_escaped(target, board, zone);
}

Point target_weak_stone(const Target *target, const Board *board)
{
    PointSet held = held_points(target, board);
    int spare = target->kind == TARGET_GROUP ? set_count(&held) - target->needed : 0;
    PointSet seen = {0};
    FOR_EACH_IN_SET (point, &held) {
        if (block_liberties(board, point) > 2 || set_has(&seen, block_at(board, point)))
            continue;
        set_add(&seen, block_at(board, point));
        int share = 0;
        FOR_EACH_STONE (stone, board, point)
            share += set_has(&held, stone);
        /* With one stone too few, the owner might yet take back. */
        if (share > spare + (target->kind == TARGET_GROUP && share > 1))
            return point;
    }
    return NO_POINT;
}
