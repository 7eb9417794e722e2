#include "runtime/reader/goal.h"

#include "runtime/board/blocks.h"
#include "runtime/life/groups.h"

static Color stone_at(const Board *board, Point point)
{
    return point > PASS && point < GRID_POINTS && block_at(board, point) ? board_at(board, point)
                                                                         : EMPTY;
}

static Color side_of(const Goal *goal, const Board *board, int *parts)
{
    if (!goal || ++*parts > MOST_GOAL_PARTS)
        return EMPTY;
    if (goal_is_compound(goal)) {
        Color side = side_of(goal->left, board, parts);
        return side_of(goal->right, board, parts) == side ? side : EMPTY;
    }
    Color owner = stone_at(board, goal->a);
    if (!owner || (goal_is_link(goal) && stone_at(board, goal->b) != owner))
        return EMPTY;
    return goal_keeps(goal->kind) ? owner : opponent(owner);
}

Color goal_side(const Goal *goal, const Board *board)
{
    int parts = 0;
    return side_of(goal, board, &parts);
}

PointSet goal_stones(const Goal *goal, const Board *board)
{
    if (goal_concerns_life(goal))
        return group_stones(board, goal->a, &(PointSet){{0}});
    PointSet stones = block_stone_set(board, goal->a);
    FOR_EACH_STONE (stone, board, goal_is_link(goal) ? goal->b : NO_POINT)
        set_add(&stones, stone);
    return stones;
}

bool goal_concerns_life(const Goal *goal)
{
    return goal_is_compound(goal)
               ? goal_concerns_life(goal->left) || goal_concerns_life(goal->right)
               : goal->kind == GOAL_KILL || goal->kind == GOAL_LIVE;
}

const char *result_text(Result result)
{
    static const char *const texts[] = {
        [RESULT_UNKNOWN] = "unknown",
        [RESULT_FAILS] = "fails",
        [RESULT_KO_SECOND] = "works by a ko that the opponent takes first",
        [RESULT_KO_FIRST] = "works by a ko, taking first",
        [RESULT_WORKS] = "works",
    };
    return texts[result];
}
