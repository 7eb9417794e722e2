#include "runtime/reader/sampler/sampling.h"

#include "runtime/board/blocks.h"
#include "runtime/reader/sampler/study.h"

/* False if a part cannot be read on a site. */
static bool gather_stones(const Board *board, const Goal *goal, PointSet *stones)
{
    if (goal_is_compound(goal))
        return gather_stones(board, goal->left, stones) &&
               gather_stones(board, goal->right, stones);
    PointSet own = goal_stones(goal, board);
    set_unite(stones, &own);
    if (goal_concerns_life(goal) && goal->b > PASS && goal->b < GRID_POINTS &&
        block_at(board, goal->b)) {
        PointSet rival = group_stones(board, goal->b, &(PointSet){{0}});
        set_unite(stones, &rival);
    }
    return !goal_is_link(goal);
}

bool sample_goal(Reader *reader, Board *board, const Goal *goal, Color starter, Budget budget,
                 Answer *answer)
{
    PointSet stones = {0};
    Study *study = gather_stones(board, goal, &stones) ? study_begin(reader, board) : NULL;
    if (!study || !study_cut(study, &stones, starter))
        return false;
    study_set_goal(study, goal);
    *answer = study_read(study, budget);
    return true;
}
